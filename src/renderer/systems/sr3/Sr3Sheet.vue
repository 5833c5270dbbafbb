<script setup lang="ts">
import { ATTRIBUTES, METATYPES } from '@shared/systems/sr3/sheet'
import { capitalised } from '@shared/text'
import AttributeGrid from '../../features/characters/AttributeGrid.vue'
import ItemTable from '../../features/characters/ItemTable.vue'
import type { Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'
import CombatSheet from './CombatSheet.vue'

const METATYPE_NAMES = Object.fromEntries(METATYPES.map((each) => [each, capitalised(each)]))

const SKILL_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'rating', label: 'Rating', width: 70 },
  { key: 'attribute', label: 'Linked to', width: 140, options: ATTRIBUTES },
]
</script>

<template>
  <section class="card stack" aria-label="Attributes">
    <AttributeGrid group="attributes" :labels="ATTRIBUTES" />
    <div class="sheet-grid">
      <SheetField :path="['sheet', 'metatype']" label="Metatype" :options="METATYPE_NAMES" />
      <SheetField :path="['sheet', 'reactionBonus']" label="Reaction bonus" />
      <SheetField :path="['sheet', 'initiativeDice']" label="Initiative dice" />
      <SheetField :path="['sheet', 'earlierKarma']" label="Earlier karma" />
    </div>
  </section>
  <ItemTable title="Skills" list="skills" noun="skill" :columns="SKILL_COLUMNS" />
  <CombatSheet />
</template>

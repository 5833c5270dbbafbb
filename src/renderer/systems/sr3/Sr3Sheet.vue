<script setup lang="ts">
import { computed } from 'vue'
import { PROGRAM_USES } from '@shared/systems/sr3/matrix'
import { ATTRIBUTES, GEAR_KINDS, METATYPES, SKILL_KINDS, type Sheet } from '@shared/systems/sr3/sheet'
import { capitalised } from '@shared/text'
import AttributeGrid from '../../features/characters/AttributeGrid.vue'
import ItemTable from '../../features/characters/ItemTable.vue'
import { useSheet, type Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'
import BuildSheet from './BuildSheet.vue'
import CombatSheet from './CombatSheet.vue'
import MagicSheet from './MagicSheet.vue'

const METATYPE_NAMES = Object.fromEntries(METATYPES.map((each) => [each, capitalised(each)]))

const SKILL_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'rating', label: 'Rating', width: 70 },
  { key: 'attribute', label: 'Linked to', width: 140, options: ATTRIBUTES },
  { key: 'kind', label: 'Kind', width: 125, options: SKILL_KINDS },
]

const PROGRAM_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'rating', label: 'Rating', width: 70 },
  { key: 'use', label: 'For', width: 140, options: PROGRAM_USES },
]

const GEAR_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'kind', label: 'Kind', width: 180, options: GEAR_KINDS },
  { key: 'rating', label: 'Rating', width: 70 },
  { key: 'kilograms', label: 'Kg', width: 70 },
]

const { character } = useSheet()
const sheet = computed(() => character.value.sheet as Sheet)
const specialisationColumns = computed((): Column[] => {
  const skills = Object.fromEntries(sheet.value.skills.map(({ id, name }) => [id, name]))
  return [
    { key: 'name', label: 'Name' },
    { key: 'rating', label: 'Rating', width: 70 },
    { key: 'skillId', label: 'Of skill', width: 209, options: { '': 'Choose a skill', ...skills } },
  ]
})
</script>

<template>
  <section class="card stack" aria-label="Attributes">
    <AttributeGrid group="attributes" :labels="ATTRIBUTES" />
    <div class="sheet-grid">
      <SheetField :path="['sheet', 'metatype']" label="Metatype" :options="METATYPE_NAMES" />
      <SheetField :path="['sheet', 'reactionBonus']" label="Reaction bonus" />
      <SheetField :path="['sheet', 'initiativeDice']" label="Initiative dice" />
      <SheetField :path="['sheet', 'magic']" label="Magic" />
      <SheetField :path="['sheet', 'mpcp']" label="Deck MPCP" />
      <SheetField v-if="sheet.mpcp > 0" :path="['sheet', 'deckMasking']" label="Deck Masking" />
    </div>
  </section>
  <ItemTable title="Skills" list="skills" noun="skill" :columns="SKILL_COLUMNS" />
  <ItemTable
    v-if="sheet.skills.length || sheet.specialisations.length"
    title="Specialisations"
    list="specialisations"
    noun="specialisation"
    :columns="specialisationColumns"
    derived="Cap"
  />
  <MagicSheet v-if="sheet.magic > 0" :sheet="sheet" />
  <ItemTable v-if="sheet.mpcp > 0" title="Programs" list="programs" noun="program" :columns="PROGRAM_COLUMNS" />
  <CombatSheet />
  <ItemTable title="Gear" list="gear" noun="item" :columns="GEAR_COLUMNS" />
  <BuildSheet :sheet="sheet" />
</template>

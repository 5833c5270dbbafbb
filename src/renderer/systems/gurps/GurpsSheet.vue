<script setup lang="ts">
import { ATTRIBUTES, BASES, DIFFICULTIES } from '@shared/systems/gurps/sheet'
import AttributeGrid from '../../features/characters/AttributeGrid.vue'
import ItemTable from '../../features/characters/ItemTable.vue'
import type { Column } from '../../features/characters/sheet-context'
import CombatSheet from './CombatSheet.vue'
import TraitsSheet from './TraitsSheet.vue'

const BOUGHT = {
  hp: 'HP ±',
  fp: 'FP ±',
  will: 'Will ±',
  per: 'Perception ±',
  speed: 'Speed ± quarters',
  move: 'Move ±',
}

const SKILL_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'base', label: 'Based on', width: 125, options: BASES },
  { key: 'difficulty', label: 'Difficulty', width: 120, options: DIFFICULTIES },
  { key: 'points', label: 'Points', width: 64 },
  { key: 'bonus', label: 'Bonus', more: true },
  { key: 'defaultsTo', label: 'Defaults to', placeholder: 'Another skill', more: true },
  { key: 'defaultModifier', label: 'Default modifier', more: true },
  { key: 'needsTraining', label: 'No attribute default', more: true },
]
</script>

<template>
  <section class="card stack" aria-label="Attributes">
    <AttributeGrid group="attributes" :labels="ATTRIBUTES" />
    <AttributeGrid group="bought" :labels="BOUGHT" />
  </section>
  <ItemTable title="Skills" list="skills" noun="skill" :columns="SKILL_COLUMNS" derived="Level" />
  <CombatSheet />
  <TraitsSheet />
</template>

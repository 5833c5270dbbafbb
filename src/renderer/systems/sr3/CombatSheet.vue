<script setup lang="ts">
import { computed } from 'vue'
import { valueAt } from '@shared/patches'
import { COVERAGE, HEADGEAR, NATURES } from '@shared/systems/sr3/combat'
import { AMMUNITION, LEVELS, MODE_SETS, SIGHTS, WEAPON_KINDS } from '@shared/systems/sr3/weapons'
import ItemTable from '../../features/characters/ItemTable.vue'
import { useSheet, type Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'

function asOptions(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, value]))
}

const LEVEL_COLUMN: Column = { key: 'level', label: 'Level', width: 60, options: asOptions(LEVELS) }

const WEAPON_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  {
    key: 'kind',
    label: 'Kind',
    width: 145,
    options: Object.fromEntries(Object.entries(WEAPON_KINDS).map(([kind, { label }]) => [kind, label])),
  },
  { key: 'power', label: 'Power', width: 58 },
  LEVEL_COLUMN,
  { key: 'modes', label: 'Modes', width: 108, options: asOptions(MODE_SETS) },
  { key: 'magazine', label: 'Rounds', width: 62 },
  { key: 'ammunition', label: 'Loaded with', options: AMMUNITION, more: true },
  { key: 'sight', label: 'Sight', options: SIGHTS, more: true },
  { key: 'scope', label: 'Scope magnification', more: true },
  { key: 'recoilCompensation', label: 'Recoil compensation', more: true },
  { key: 'gyro', label: 'Gyro mount', more: true },
  { key: 'skill', label: 'Skill', placeholder: 'The usual one', more: true },
  { key: 'falloff', label: 'Blast loss a metre', more: true },
  { key: 'stun', label: 'Does Stun', more: true },
]

const MELEE_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'skill', label: 'Skill', width: 145 },
  { key: 'bonus', label: 'Strength +', width: 78 },
  LEVEL_COLUMN,
  { key: 'reach', label: 'Reach', width: 58 },
  { key: 'stun', label: 'Stun', width: 44 },
]

const ARMOUR_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'ballistic', label: 'Ballistic', width: 70 },
  { key: 'impact', label: 'Impact', width: 70 },
  { key: 'coverage', label: 'Coverage', width: 165, options: COVERAGE },
  { key: 'worn', label: 'Worn', width: 50 },
]

const { character } = useSheet()
const isVehicle = computed(() => valueAt(character.value.sheet, ['nature']) === 'vehicle')
</script>

<template>
  <ItemTable title="Weapons" list="weapons" noun="weapon" :columns="WEAPON_COLUMNS" />
  <ItemTable title="Melee weapons" list="meleeWeapons" noun="melee weapon" :columns="MELEE_COLUMNS" />
  <ItemTable title="Armour" list="armour" noun="armour" :columns="ARMOUR_COLUMNS" />
  <section class="card stack" aria-label="In a fight">
    <h2>In a fight</h2>
    <div class="fields">
      <SheetField :path="['sheet', 'nature']" label="What it is" :options="NATURES" />
      <SheetField v-if="isVehicle" :path="['sheet', 'drivingSkill']" label="Driven with" />
      <SheetField v-else :path="['sheet', 'headgear']" label="Headgear" :options="HEADGEAR" />
    </div>
    <p v-if="isVehicle" class="caption">A vehicle resists with Body. Its Armour is the Ballistic rating above.</p>
  </section>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
  gap: 6px 10px;
}
</style>

<script setup lang="ts">
import { PAIN_THRESHOLDS, TECHNIQUE_KINDS } from '@shared/systems/gurps/combat'
import { COVERAGES, DAMAGE_TYPES, PARRY_STYLES } from '@shared/systems/gurps/weapons'
import ItemTable from '../../features/characters/ItemTable.vue'
import type { Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'

const FIGURES = { size: 'Size Modifier', load: 'Load (lb)', shield: 'Shield DB' }

const TRAITS = {
  reflexes: 'Combat Reflexes',
  timeSense: 'Enhanced Time Sense',
  ambidexterity: 'Ambidexterity',
  male: 'Male',
  reloadingRig: 'Cleric’s reloading rig',
}

const ANY_WEAPON: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'skill', label: 'Skill', placeholder: 'DX' },
  { key: 'damage', label: 'Damage', width: 72 },
  { key: 'type', label: 'Type', width: 108, options: DAMAGE_TYPES },
  { key: 'divisor', label: 'Armour divisor', more: true },
]

const RANGED_COLUMNS: Column[] = [
  ...ANY_WEAPON,
  { key: 'accuracy', label: 'Accuracy', more: true },
  { key: 'halfDamage', label: 'Half damage (yd)', more: true },
  { key: 'maxRange', label: 'Maximum range (yd)', more: true },
  { key: 'rateOfFire', label: 'Rate of fire', more: true },
  { key: 'magazine', label: 'Shots (0: not counted)', more: true },
  { key: 'reloadSeconds', label: 'Seconds to reload', more: true },
  { key: 'bulk', label: 'Bulk', more: true },
  { key: 'recoil', label: 'Recoil', more: true },
  { key: 'firearm', label: 'Firearm', more: true },
  { key: 'longArm', label: 'Long arm', more: true },
]

const MELEE_COLUMNS: Column[] = [
  ...ANY_WEAPON,
  { key: 'parry', label: 'Parry modifier', more: true },
  { key: 'parryStyle', label: 'Parry', options: PARRY_STYLES, more: true },
]

const ARMOUR_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'covers', label: 'Covers', width: 150, options: COVERAGES },
  { key: 'dr', label: 'DR', width: 56 },
  { key: 'flexible', label: 'Flexible', width: 60 },
  { key: 'worn', label: 'Worn', width: 46 },
  { key: 'ballistic', label: 'More DR against pi, cut', more: true },
  { key: 'passiveDefence', label: 'Passive Defence (3e)', more: true },
]

const TECHNIQUE_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'skill', label: 'Skill', width: 170, placeholder: 'DX' },
  { key: 'points', label: 'Points', width: 56 },
  { key: 'kind', label: 'Kind', options: TECHNIQUE_KINDS, more: true },
  { key: 'penalty', label: 'Default, from the skill', more: true },
  { key: 'cap', label: 'Limit, from the skill', more: true },
  { key: 'hard', label: 'Hard', more: true },
]
</script>

<template>
  <section class="card stack" aria-label="In a fight">
    <h2>In a fight</h2>
    <div class="sheet-grid">
      <SheetField v-for="(label, key) in FIGURES" :key="key" :path="['sheet', 'combat', key]" :label="label" />
      <SheetField :path="['sheet', 'combat', 'painThreshold']" label="Pain threshold" :options="PAIN_THRESHOLDS" />
    </div>
    <div class="row traits">
      <SheetField v-for="(label, key) in TRAITS" :key="key" :path="['sheet', 'combat', key]" :label="label" />
    </div>
  </section>
  <ItemTable title="Ranged weapons" list="weapons" noun="ranged weapon" :columns="RANGED_COLUMNS" derived="Level" />
  <ItemTable title="Melee weapons" list="meleeWeapons" noun="melee weapon" :columns="MELEE_COLUMNS" derived="Level" />
  <ItemTable title="Armour" list="armour" noun="armour" :columns="ARMOUR_COLUMNS" />
  <ItemTable title="Techniques" list="techniques" noun="technique" :columns="TECHNIQUE_COLUMNS" derived="Level" />
</template>

<style scoped>
.traits {
  gap: 0 18px;
}
</style>

<script setup lang="ts">
import { LEVELS, WEAPON_KINDS } from '@shared/systems/sr3/weapons'
import ItemTable from '../../features/characters/ItemTable.vue'
import type { Column } from '../../features/characters/sheet-context'

const WEAPON_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  {
    key: 'kind',
    label: 'Kind',
    width: 145,
    options: Object.fromEntries(Object.entries(WEAPON_KINDS).map(([kind, { label }]) => [kind, label])),
  },
  { key: 'power', label: 'Power', width: 58 },
  { key: 'level', label: 'Level', width: 60, options: Object.fromEntries(LEVELS.map((level) => [level, level])) },
  { key: 'magazine', label: 'Rounds', width: 62 },
  { key: 'sight', label: 'Sight', width: 112, options: { none: 'None', laser: 'Laser', smartlink: 'Smartlink' } },
  { key: 'skill', label: 'Skill', placeholder: 'The usual one', more: true },
  { key: 'recoilCompensation', label: 'Recoil compensation', more: true },
]

const ARMOUR_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'ballistic', label: 'Ballistic', width: 70 },
  { key: 'impact', label: 'Impact', width: 70 },
  { key: 'worn', label: 'Worn', width: 50 },
]
</script>

<template>
  <ItemTable title="Weapons" list="weapons" noun="weapon" :columns="WEAPON_COLUMNS" />
  <ItemTable title="Armour" list="armour" noun="armour" :columns="ARMOUR_COLUMNS" />
</template>

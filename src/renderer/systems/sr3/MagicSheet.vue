<script setup lang="ts">
import { DRAIN_LEVELS, SPELL_EFFECTS, SPELL_KINDS, TALENTS } from '@shared/systems/sr3/magic'
import type { Sheet } from '@shared/systems/sr3/sheet'
import ItemTable from '../../features/characters/ItemTable.vue'
import type { Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'

defineProps<{ sheet: Sheet }>()

const SPELL_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'force', label: 'Force', width: 56 },
  { key: 'kind', label: 'Kind', width: 115, options: SPELL_KINDS },
  { key: 'effect', label: 'Effect', width: 160, options: SPELL_EFFECTS },
  { key: 'drainLevel', label: 'Drain level', width: 104, options: DRAIN_LEVELS },
  { key: 'drainModifier', label: 'Drain TN modifier', more: true },
  { key: 'fetish', label: 'Needs a fetish', more: true },
]

const POWER_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'cost', label: 'Listed cost', width: 90 },
  { key: 'outsideWay', label: 'Outside the Way', width: 120 },
]
</script>

<template>
  <section class="card stack" aria-label="Awakening">
    <h2>Awakening</h2>
    <div class="fields">
      <SheetField :path="['sheet', 'talent']" label="Talent" :options="TALENTS" />
      <SheetField :path="['sheet', 'initiateGrade']" label="Initiate grade" />
      <SheetField v-if="sheet.talent !== 'adept'" :path="['sheet', 'shaman']" label="Shaman" />
      <template v-if="sheet.initiateGrade > 0 || sheet.masking || sheet.somaticMasking">
        <SheetField :path="['sheet', 'masking']" label="Masking" />
        <SheetField :path="['sheet', 'somaticMasking']" label="Somatic Masking" />
      </template>
    </div>
  </section>
  <ItemTable
    v-if="sheet.talent === 'adept'"
    title="Adept powers"
    list="powers"
    noun="power"
    :columns="POWER_COLUMNS"
    derived="Cost"
  />
  <ItemTable v-else title="Spells" list="spells" noun="spell" :columns="SPELL_COLUMNS" />
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(135px, 1fr));
  gap: 8px 10px;
}
.fields > .check {
  margin-top: 19px;
}
</style>

<script setup lang="ts">
import { ALIGNMENTS, LUCK_GRADES, SENSES, TEMPERAMENTS } from '@shared/systems/gurps/sheet'
import ItemTable from '../../features/characters/ItemTable.vue'
import { useSheet, type Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'

const TRAIT_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'points', label: 'Points', width: 64 },
]

const { view } = useSheet()
</script>

<template>
  <section class="card stack" aria-label="Senses and nature">
    <h2>Senses and nature</h2>
    <div class="sheet-grid">
      <SheetField v-for="(label, key) in SENSES" :key="key" :path="['sheet', 'senses', key]" :label="`${label} ±`" />
      <SheetField :path="['sheet', 'reaction']" label="Reactions ±" />
    </div>
    <div class="choices">
      <SheetField :path="['sheet', 'luck']" label="Luck" :options="LUCK_GRADES" />
      <SheetField :path="['sheet', 'temperament']" label="Temperament" :options="TEMPERAMENTS" />
      <SheetField
        v-if="view?.items.alignment"
        :path="['sheet', 'alignment']"
        label="Alignment (0-point quirk)"
        :options="ALIGNMENTS"
      />
    </div>
  </section>
  <ItemTable title="Advantages and disadvantages" list="traits" noun="trait" :columns="TRAIT_COLUMNS" />
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  gap: 8px 10px;
}
</style>

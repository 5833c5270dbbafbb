<script setup lang="ts">
import { PROGRAM_USES } from '@shared/systems/sr3/matrix'
import ItemTable from '../../features/characters/ItemTable.vue'
import type { Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'

const PROGRAM_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'rating', label: 'Rating', width: 70 },
  { key: 'use', label: 'For', width: 140, options: PROGRAM_USES },
]
</script>

<template>
  <section class="card stack" aria-label="Cyberdeck">
    <h2>Cyberdeck</h2>
    <div class="sheet-grid"><SheetField :path="['sheet', 'deckMasking']" label="Masking rating" /></div>
  </section>
  <ItemTable title="Programs" list="programs" noun="program" :columns="PROGRAM_COLUMNS" />
</template>

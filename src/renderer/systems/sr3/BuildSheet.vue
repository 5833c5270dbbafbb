<script setup lang="ts">
import { BUILD_METHODS, type Sheet } from '@shared/systems/sr3/sheet'
import ItemTable from '../../features/characters/ItemTable.vue'
import type { Column } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'

defineProps<{ sheet: Sheet }>()

const GOOD_LIAR = { no: 'No', people: '1 point', anything: '2 points' }

const EDGE_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'points', label: 'Points (flaws are −)', width: 140 },
]
</script>

<template>
  <details class="card">
    <summary><h2>Edges, flaws and build</h2></summary>
    <div class="stack">
      <div class="fields">
        <SheetField :path="['sheet', 'socialTraits', 'goodLiar']" label="Good Liar" :options="GOOD_LIAR" />
        <SheetField :path="['sheet', 'socialTraits', 'ballbuster']" label="Ballbuster/Chauvinist" />
        <SheetField :path="['sheet', 'socialTraits', 'dwarfLooking']" label="Dwarf-looking" />
        <SheetField :path="['sheet', 'socialTraits', 'orkPoseur']" label="Ork Poseur" />
        <SheetField :path="['sheet', 'earlierKarma']" label="Earlier karma" />
        <SheetField :path="['sheet', 'build', 'method']" label="Check the build by" :options="BUILD_METHODS" />
        <template v-if="sheet.build.method !== 'unchecked'">
          <SheetField :path="['sheet', 'build', 'nuyen']" label="Starting nuyen" />
        </template>
      </div>
      <p v-if="sheet.build.method !== 'unchecked'" class="caption">The result is at the top of the sheet.</p>
      <ItemTable title="Other edges and flaws" list="edges" noun="edge or flaw" :columns="EDGE_COLUMNS" />
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}
summary h2 {
  display: inline;
}
.fields {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px 10px;
  margin-top: 8px;
}
.fields > .check {
  margin-top: 19px;
}
</style>

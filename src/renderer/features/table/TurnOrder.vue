<script setup lang="ts">
import { computed } from 'vue'
import type { TableRow } from '@shared/views'
import { useIsPainted } from '../../ui/after-paint'
import CombatantRow from './CombatantRow.vue'

const ROW_HEIGHT = 56

const { rows, shown } = defineProps<{ rows: TableRow[]; shown?: TableRow }>()
const emit = defineEmits<{ pick: [id: string] }>()
const isPainted = useIsPainted()

/** A fight of fifty shows its first screenful a frame ahead of the rest. */
const drawn = computed(() => {
  if (isPainted.value) return rows
  return rows.slice(0, Math.max(Math.ceil(innerHeight / ROW_HEIGHT), shown ? rows.indexOf(shown) + 1 : 0))
})
</script>

<template>
  <ol aria-label="Turn order">
    <CombatantRow
      v-for="row in drawn"
      :key="row.id"
      v-memo="[row, row === shown]"
      :row="row"
      :is-shown="row === shown"
      @pick="emit('pick', row.id)"
    />
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
</style>

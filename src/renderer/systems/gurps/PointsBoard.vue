<script setup lang="ts">
import type { PointsBoard } from '@shared/systems/gurps/points'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'

defineProps<{ data: PointsBoard }>()
</script>

<template>
  <table aria-label="Points to spend">
    <thead>
      <tr>
        <th><span class="visually-hidden">Whose</span></th>
        <th class="figure">Temporary (tCP)</th>
        <th class="figure">Character points</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in data.rows" :key="row.id">
        <th scope="row">{{ row.name }}</th>
        <td class="figure">{{ row.temporary }}</td>
        <td class="figure">
          <span v-if="row.character.value < 0" class="error">In deficit </span>
          <ExplainedNumber :figure="{ label: `${row.name}: character points`, explained: row.character }" />
        </td>
      </tr>
      <tr>
        <th scope="row" class="muted">Shared pool</th>
        <td class="figure">{{ data.shared }}</td>
        <td />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  max-width: 520px;
}
th,
td {
  padding: 2px 0;
}
tbody th {
  font-weight: 400;
}
thead th + th {
  padding-left: 8px;
  white-space: normal;
}
</style>

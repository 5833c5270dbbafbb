<script setup lang="ts">
import type { DeclarationTable } from '@shared/systems/gurps/scene-pictures'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'

defineProps<{ data: DeclarationTable }>()
</script>

<template>
  <table aria-label="Order of declaring">
    <thead>
      <tr>
        <th class="place figure">#</th>
        <th>Who</th>
        <th>This turn</th>
        <th class="figure">Yards on foot</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in data.rows" :key="index">
        <td class="place figure muted">{{ index + 1 }}</td>
        <th scope="row">
          {{ row.name }} <span class="why caption">{{ row.why }}</span>
        </th>
        <td>
          {{ row.action }} <span class="caption">{{ row.standing }}</span>
        </td>
        <td class="figure"><ExplainedNumber :figure="{ label: 'Yards on foot', explained: row.distance }" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding-block: 3px;
}
.place {
  width: 24px;
  padding-left: 0;
}
.why {
  font-weight: 400;
  white-space: nowrap;
}
</style>

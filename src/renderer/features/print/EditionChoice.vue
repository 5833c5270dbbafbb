<script setup lang="ts">
import { AUDIENCES, type Audience } from '@shared/api'

const audience = defineModel<Audience>({ required: true })
</script>

<template>
  <select v-model="audience" aria-label="Edition">
    <option v-for="(name, value) in AUDIENCES" :key="value" :value="value">{{ name }}</option>
  </select>
</template>

<style scoped>
select {
  width: auto;
}
</style>

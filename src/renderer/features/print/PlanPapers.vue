<script setup lang="ts">
import { ref } from 'vue'
import { AUDIENCES, type Audience } from '@shared/api'
import type { FloorPlan } from '@shared/model/floor-plans'
import PaperDialog from './PaperDialog.vue'

defineProps<{ plan: FloorPlan }>()
const emit = defineEmits<{ close: [] }>()
const audience = ref<Audience>('players')
</script>

<template>
  <PaperDialog :request="{ kind: 'floor-plan', planId: plan.id, audience }" :title="plan.name" @close="emit('close')">
    <select v-model="audience" aria-label="Edition">
      <option v-for="(name, value) in AUDIENCES" :key="value" :value="value">{{ name }}</option>
    </select>
  </PaperDialog>
</template>

<style scoped>
select {
  width: auto;
}
</style>

<script setup lang="ts">
import { ref } from 'vue'
import type { Audience } from '@shared/api'
import type { FloorPlan } from '@shared/model/floor-plans'
import EditionChoice from './EditionChoice.vue'
import PaperDialog from './PaperDialog.vue'

defineProps<{ plan: FloorPlan }>()
const emit = defineEmits<{ close: [] }>()
const audience = ref<Audience>('players')
</script>

<template>
  <PaperDialog :request="{ kind: 'floor-plan', planId: plan.id, audience }" :title="plan.name" @close="emit('close')">
    <EditionChoice v-model="audience" />
  </PaperDialog>
</template>

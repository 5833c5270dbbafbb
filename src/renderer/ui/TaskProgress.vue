<script setup lang="ts">
import type { Task } from '../stores/use-task'

defineProps<{ task: Omit<Task, 'run'>; label: string }>()
</script>

<template>
  <div v-if="task.progress.value !== null" class="row" role="status">
    <span class="caption">{{ label }}</span>
    <progress class="grow" :aria-label="label" :value="task.progress.value || undefined" />
    <button type="button" class="button compact" @click="task.cancel()">Cancel</button>
  </div>
</template>

<style scoped>
progress {
  min-width: 80px;
  accent-color: var(--accent);
}
</style>

<script setup lang="ts">
import { useApp } from '../stores/app'

defineProps<{ ruleId: string }>()
const app = useApp()
</script>

<template>
  <span class="rule" :title="`House rule ${ruleId}`">§ {{ app.ruleNames[ruleId] ?? ruleId }}</span>
</template>

<style scoped>
.rule {
  margin-left: 6px;
  color: var(--accent-text);
  font-size: 11px;
  font-weight: 400;
  white-space: nowrap;
}
</style>

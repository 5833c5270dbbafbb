<script setup lang="ts">
import { computed } from 'vue'
import { useApp } from '../stores/app'

const { ruleId } = defineProps<{ ruleId: string; short?: boolean }>()
const app = useApp()
const name = computed(() => app.ruleNames[ruleId] ?? ruleId)
</script>

<template>
  <span class="rule" :title="`House rule: ${name}`">§ {{ short ? '' : name }}</span>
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

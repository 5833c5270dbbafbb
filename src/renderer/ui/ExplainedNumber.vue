<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed } from 'vue'
import { formatNumber } from '@shared/text'
import type { Figure } from '@shared/views'
import ExplainedSteps from './ExplainedSteps.vue'

const { figure } = defineProps<{ figure: Figure }>()
const text = computed(() => figure.text ?? formatNumber(figure.explained.value))
</script>

<template>
  <PopoverRoot>
    <PopoverTrigger class="number figure" :aria-label="`${figure.label} ${text}`" title="Show the arithmetic">{{
      text
    }}</PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="floating" :side-offset="4" :collision-padding="8">
        <ExplainedSteps :label="figure.label" :explained="figure.explained" />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.number {
  font-weight: 600;
  white-space: nowrap;
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 3px;
}
</style>

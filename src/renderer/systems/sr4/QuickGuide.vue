<script setup lang="ts">
import { computed } from 'vue'
import type { GuideStep } from '@shared/systems/sr4/guide'

// A form gives every widget a value, and this one only shows.
defineOptions({ inheritAttrs: false })
const { data } = defineProps<{ data: GuideStep[] }>()

const live = computed(() => data.filter(({ value }) => value !== null))
const toCome = computed(() => data.filter(({ value }) => value === null))
</script>

<template>
  <div class="guide small">
    <ol>
      <li v-for="step in live" :key="step.label" class="live" :aria-label="step.label">
        <span class="position figure">{{ step.number }}</span>
        <span
          >{{ step.label }} <span class="muted">{{ step.working }}</span></span
        >
        <strong class="figure">{{ step.value }}</strong>
      </li>
    </ol>
    <ol v-if="toCome.length" class="to-come muted" aria-label="Still to come">
      <li v-for="step in toCome" :key="step.label">
        <span class="position figure">{{ step.number }}</span>
        <span>{{ step.label }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.guide {
  padding: 3px 10px 3px 4px;
  line-height: 16px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
li {
  display: grid;
  grid-template-columns: 30px minmax(0, 1fr) auto;
  gap: 8px;
}
.live .muted {
  margin-left: 4px;
}
.position {
  color: var(--accent-text);
  text-align: right;
  white-space: nowrap;
}
.to-come {
  margin-top: 3px;
  padding-top: 3px;
  border-top: 1px dashed var(--line);
  columns: 2;
  column-gap: 0;
}
.to-come li {
  grid-template-columns: 30px minmax(0, 1fr);
  break-inside: avoid;
}
.to-come .position {
  color: inherit;
}
</style>

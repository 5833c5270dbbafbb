<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watchEffect } from 'vue'
import { useApp } from '../../stores/app'
import { useFloor } from '../floor/floor-store'
import JournalPanel from '../journal/JournalPanel.vue'
import { PANES, useRunSheet } from './run-sheet-store'

const FloorPane = defineAsyncComponent(() => import('../floor/FloorPane.vue'))
const PlanPane = defineAsyncComponent(() => import('./PlanPane.vue'))

const app = useApp()
const floor = useFloor()
const runSheet = useRunSheet()
const isOnTable = computed(() => app.screen === 'table')
const pane = computed(() => (isOnTable.value ? runSheet.pane : 'journal'))

// Once drawn the plan is kept, so that the GM finds their place in it again after a fight.
const hasPlan = ref(false)
watchEffect(() => (hasPlan.value = isOnTable.value && (hasPlan.value || pane.value === 'plan')))
</script>

<template>
  <div
    class="side"
    :class="{ tabbed: isOnTable, wide: pane === 'floor', large: pane === 'floor' && floor.plan && floor.isLarge }"
  >
    <div v-if="isOnTable" role="tablist" aria-label="Beside the table">
      <button
        v-for="(label, each) in PANES"
        :key="each"
        type="button"
        role="tab"
        :aria-selected="each === pane"
        @click="runSheet.choose(each)"
      >
        {{ label }}
      </button>
    </div>
    <div class="panes">
      <PlanPane v-if="hasPlan" :class="{ behind: pane !== 'plan' }" />
      <FloorPane v-if="pane === 'floor'" />
      <JournalPanel v-if="pane === 'journal'" class="journal" />
    </div>
  </div>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  width: clamp(240px, 22vw, 420px);
  background: var(--surface);
}
.wide {
  width: max(460px, 40vw, 100vw - 1000px);
}
/* The Table keeps one column. */
.large {
  width: max(460px, 100vw - 540px);
}
.large > [role='tablist'] {
  display: none;
}
/* Wherever there is room for both, the floor plan does not lie over the form. */
@media (width >= 920px) {
  .side.wide {
    position: static;
    box-shadow: none;
  }
}
[role='tablist'] {
  display: flex;
  padding: 0 4px;
  border: solid var(--line);
  border-width: 0 0 1px 1px;
}
[role='tab'] {
  padding: 8px 10px 6px;
  border-bottom: 2px solid transparent;
  color: var(--muted);
}
[aria-selected='true'] {
  border-color: var(--accent);
  color: var(--text);
  font-weight: 600;
}
.panes {
  position: relative;
  flex: 1;
}
.panes > * {
  position: absolute;
  inset: 0;
}
.behind {
  visibility: hidden;
}
/* The tab names it. */
.tabbed .journal > :deep(h2) {
  display: none;
}
</style>

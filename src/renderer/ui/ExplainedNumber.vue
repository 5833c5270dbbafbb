<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { computed } from 'vue'
import { formatNumber } from '@shared/text'
import type { Figure } from '@shared/views'
import ExplainedSteps from './ExplainedSteps.vue'
import { usePopup } from './use-popup'

const { figure } = defineProps<{ figure: Figure }>()
const text = computed(() => figure.text ?? formatNumber(figure.explained.value))
const { button: anchor, isOpen, spareButton } = usePopup()
</script>

<template>
  <button
    ref="button"
    type="button"
    class="number figure"
    title="Show the arithmetic"
    aria-haspopup="dialog"
    :aria-expanded="isOpen"
    :aria-label="`${figure.label} ${text}`"
    @click="isOpen = !isOpen"
  >
    {{ text }}
  </button>
  <PopoverRoot v-if="isOpen" v-model:open="isOpen">
    <PopoverPortal>
      <PopoverContent
        class="floating"
        :reference="anchor ?? undefined"
        :aria-label="figure.label"
        :side-offset="4"
        :collision-padding="8"
        @interact-outside="spareButton"
        @escape-key-down="anchor?.focus()"
      >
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

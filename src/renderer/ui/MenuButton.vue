<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot } from 'reka-ui'
import { usePopup } from './use-popup'

/** The slot holds its `DropdownMenuItem`s. */
defineProps<{ label: string; fullLabel?: string; compact?: boolean }>()
const { button: anchor, isOpen, spareButton } = usePopup()
let wasClicked = false

function toggle(event: MouseEvent): void {
  wasClicked = event.detail > 0
  isOpen.value = !isOpen.value
}

/** Only the keyboard is brought back to the button, and not if the choice has put the cursor somewhere. */
function returnFocus(event: Event): void {
  event.preventDefault()
  if (!wasClicked && document.activeElement === document.body) anchor.value?.focus()
}
</script>

<template>
  <button
    ref="button"
    type="button"
    class="button"
    :class="{ compact }"
    :aria-label="fullLabel"
    aria-haspopup="menu"
    :aria-expanded="isOpen"
    @click="toggle"
  >
    {{ label }} <ChevronDown :size="14" />
  </button>
  <DropdownMenuRoot v-if="isOpen" v-model:open="isOpen" :modal="false">
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="floating"
        align="start"
        :reference="anchor ?? undefined"
        :aria-label="label"
        :side-offset="4"
        :collision-padding="8"
        @interact-outside="spareButton"
        @close-auto-focus="returnFocus"
      >
        <slot />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui'
import { computed } from 'vue'
import type { Offer } from '@shared/views'
import { useActions } from '../../stores/actions'
import MenuButton from '../../ui/MenuButton.vue'

const { offers } = defineProps<{ offers: Offer[]; compact?: boolean }>()
const actions = useActions()

const loose = computed(() => offers.filter(({ group }) => !group))
const groups = computed(() => [...new Set(offers.flatMap(({ group }) => group ?? []))])

function idOf({ procedure, label }: Offer): string {
  return `${procedure} ${label}`
}
</script>

<template>
  <div v-if="offers.length" class="offers row">
    <button
      v-for="offer in loose"
      :key="idOf(offer)"
      type="button"
      class="button"
      :class="{ primary: offer.primary, compact }"
      :disabled="!!offer.disabled"
      :title="offer.disabled"
      :aria-keyshortcuts="offer.key"
      @click.stop="actions.start(offer)"
    >
      {{ offer.label }}
      <span v-if="offer.hint" class="hint">{{ offer.hint }}</span>
      <kbd v-if="offer.key" aria-hidden="true">{{ offer.key.toUpperCase() }}</kbd>
    </button>
    <MenuButton v-for="group in groups" :key="group" :label="group" :compact="compact">
      <DropdownMenuItem
        v-for="offer in offers.filter((each) => each.group === group)"
        :key="idOf(offer)"
        class="menu-item"
        :disabled="!!offer.disabled"
        @select="actions.start(offer)"
      >
        <span class="grow">{{ offer.label }}</span>
        <span v-if="offer.disabled ?? offer.hint" class="caption">{{ offer.disabled ?? offer.hint }}</span>
        <kbd v-if="offer.key" aria-hidden="true">{{ offer.key.toUpperCase() }}</kbd>
      </DropdownMenuItem>
    </MenuButton>
  </div>
</template>

<style scoped>
.offers {
  gap: 6px;
}
.hint {
  font-size: var(--small);
  font-weight: 400;
}
.button:not(.primary) > :is(.hint, kbd) {
  color: var(--muted);
}
</style>

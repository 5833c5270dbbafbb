<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { useActions } from '../../stores/actions'
import IconButton from '../../ui/IconButton.vue'
import { useSheet } from './sheet-context'

/** Starts whatever the engine offers for an item or attribute of the sheet, if it offers anything. */
const { itemId } = defineProps<{ itemId: string }>()
const actions = useActions()
const { view } = useSheet()
const offer = computed(() => view.value?.items[itemId]?.offer)
</script>

<template>
  <IconButton
    v-if="offer"
    :icon="Dices"
    :label="offer.label"
    :disabled="!!offer.disabled"
    @click="actions.start(offer)"
  />
</template>

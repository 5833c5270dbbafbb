<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui'
import { computed } from 'vue'
import type { Values } from '@shared/step-request'
import MenuButton from '../../ui/MenuButton.vue'
import { useSheet } from './sheet-context'

/** The library's items for one of the sheet's lists. */
const props = defineProps<{ list: string; noun: string }>()
const emit = defineEmits<{ pick: [item: Values] }>()
const { library } = useSheet()
const entries = computed(() => library.value?.filter(({ list }) => list === props.list) ?? [])
</script>

<template>
  <MenuButton v-if="entries.length" label="From the library" :full-label="`From the library: ${noun}`" compact>
    <DropdownMenuItem
      v-for="entry in entries"
      :key="entry.id"
      class="menu-item"
      @select="emit('pick', entry.value as Values)"
    >
      <span class="grow">{{ entry.name }}</span>
      <span v-if="entry.own" class="caption">Yours</span>
    </DropdownMenuItem>
  </MenuButton>
</template>

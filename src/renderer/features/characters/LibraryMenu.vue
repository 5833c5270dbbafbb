<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import type { Values } from '@shared/step-request'
import { useSheet } from './sheet-context'

/** The library's items for one of the sheet's lists. */
const props = defineProps<{ list: string; noun: string }>()
const emit = defineEmits<{ pick: [item: Values] }>()
const { library } = useSheet()
const entries = computed(() => library.value?.filter(({ list }) => list === props.list) ?? [])
</script>

<template>
  <DropdownMenuRoot v-if="entries.length" :modal="false">
    <DropdownMenuTrigger class="button compact" :aria-label="`From the library: ${noun}`">
      From the library <ChevronDown :size="14" />
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="floating" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="entry in entries"
          :key="entry.id"
          class="menu-item"
          @select="emit('pick', entry.value as Values)"
        >
          <span class="grow">{{ entry.name }}</span>
          <span v-if="entry.own" class="caption">Yours</span>
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

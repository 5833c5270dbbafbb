<script setup lang="ts">
import { X } from '@lucide/vue'
import type { DocumentRequest } from '@shared/api'
import AppDialog from '../../ui/AppDialog.vue'
import IconButton from '../../ui/IconButton.vue'
import PaperPreview from './PaperPreview.vue'

defineProps<{ request: DocumentRequest; title: string }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="title" title-hidden wide @close="emit('close')">
    <div class="sized stack">
      <PaperPreview :request="request">
        <IconButton :icon="X" label="Close" @click="emit('close')" />
        <strong class="clipped" aria-hidden="true">{{ title }}</strong>
        <slot />
      </PaperPreview>
    </div>
  </AppDialog>
</template>

<style scoped>
.sized {
  height: 78vh;
}
strong {
  max-width: 220px;
}
</style>

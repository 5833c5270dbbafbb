<script setup lang="ts">
import { FileText, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Audience, DocumentRequest } from '@shared/api'
import type { Session } from '@shared/model/records'
import IconButton from '../../ui/IconButton.vue'
import EditionChoice from './EditionChoice.vue'
import PaperDialog from './PaperDialog.vue'
import { usePrinter } from './printer'

const { session } = defineProps<{ session: Session }>()
const printer = usePrinter()
const isOpen = ref(false)
const audience = ref<Audience>('players')
const isPlanned = computed(() => session.state === 'planned')

function requestFor(reader: Audience): DocumentRequest {
  const { number } = session
  return isPlanned.value ? { kind: 'prep', session: number } : { kind: 'session', session: number, audience: reader }
}
</script>

<template>
  <button v-if="isPlanned" type="button" class="button" @click="isOpen = true"><Printer :size="16" /> Prep pack</button>
  <template v-else>
    <button type="button" class="button" :disabled="printer.isBusy" @click="printer.save(requestFor('players'))">
      <FileText :size="16" /> Save PDF for players
    </button>
    <button type="button" class="button" :disabled="printer.isBusy" @click="printer.save(requestFor('gm'))">
      <FileText :size="16" /> Save PDF for the GM
    </button>
    <IconButton :icon="Printer" label="Preview the report" @click="isOpen = true" />
  </template>
  <PaperDialog
    v-if="isOpen"
    :request="requestFor(audience)"
    :title="`Session ${session.number}`"
    @close="isOpen = false"
  >
    <EditionChoice v-if="!isPlanned" v-model="audience" />
  </PaperDialog>
</template>

<script setup lang="ts">
import { FileText } from '@lucide/vue'
import type { Audience } from '@shared/api'
import type { Session } from '@shared/records'
import { api } from '../../host'
import { useFiles } from '../../stores/files'

const { session } = defineProps<{ session: Session }>()
const files = useFiles()

function save(audience: Audience): void {
  void files.save((campaignId) => api.saveSessionPdf({ campaignId, session: session.number, audience }))
}
</script>

<template>
  <button type="button" class="button" :disabled="files.isSaving" @click="save('players')">
    <FileText :size="16" /> Save PDF for players
  </button>
  <button type="button" class="button" :disabled="files.isSaving" @click="save('gm')">
    <FileText :size="16" /> Save PDF for the GM
  </button>
</template>

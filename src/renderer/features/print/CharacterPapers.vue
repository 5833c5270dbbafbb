<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { DocumentRequest } from '@shared/api'
import { useCampaign } from '../../stores/campaign'
import IconButton from '../../ui/IconButton.vue'
import PaperDialog from './PaperDialog.vue'

const { characterId } = defineProps<{ characterId: string }>()
const campaign = useCampaign()
const isOpen = ref(false)
const asCard = ref(false)
const character = computed(() => campaign.records.characters[characterId])
const isNpc = computed(() => character.value?.kind === 'npc')
const request = computed<DocumentRequest>(() => ({
  kind: isNpc.value && asCard.value ? 'npc-cards' : 'sheets',
  audience: isNpc.value ? 'gm' : 'players',
  characterId,
}))
</script>

<template>
  <IconButton :icon="Printer" label="Print this sheet" @click="isOpen = true" />
  <PaperDialog v-if="isOpen && character" :request="request" :title="character.name" @close="isOpen = false">
    <label v-if="isNpc" class="check"><input v-model="asCard" type="checkbox" /> As a card</label>
  </PaperDialog>
</template>

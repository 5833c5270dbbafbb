<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { inOrder, sessionLabel } from '@shared/lookups'
import { useCampaign } from '../../stores/campaign'
import EmptyState from '../../ui/EmptyState.vue'
import ListAndDetail from '../../ui/ListAndDetail.vue'
import PickList from '../../ui/PickList.vue'
import OfferBar from '../actions/OfferBar.vue'
import { usePlace } from '../actions/use-place'
import SessionDetail from './SessionDetail.vue'

const campaign = useCampaign()
const place = usePlace('sessions')
const pickedId = ref('')
const sessions = computed(() => inOrder(campaign.records.sessions).reverse())
const shown = computed(() => campaign.records.sessions[pickedId.value] ?? sessions.value[0])
const items = computed(() =>
  sessions.value.map((each) => ({
    id: each.id,
    name: sessionLabel(each),
    detail: each.state === 'open' ? 'Open now' : each.date,
  })),
)

watch(
  () => sessions.value.length,
  () => (pickedId.value = ''),
)
</script>

<template>
  <ListAndDetail>
    <template #list>
      <OfferBar v-if="shown" :offers="place?.offers ?? []" />
      <PickList label="Sessions" :items="items" :selected-id="shown?.id" @pick="pickedId = $event" />
    </template>
    <SessionDetail v-if="shown" :key="shown.id" :session="shown" />
    <EmptyState
      v-else
      title="No sessions yet"
      text="A session gathers one game night’s attendance, notes, fights and awards, and prints them."
    >
      <OfferBar :offers="place?.offers ?? []" />
    </EmptyState>
  </ListAndDetail>
</template>

<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { computedAsync } from '@vueuse/core'
import { imagesOn, type PlayerPage, type PlayerPages } from '@shared/api/player-views'
import { imagesIn } from '@shared/text/markdown-nodes'
import { api } from '../../host'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useImages } from '../../stores/images'
import { useNotices } from '../../stores/notices'
import EmptyState from '../../ui/EmptyState.vue'
import ListAndDetail from '../../ui/ListAndDetail.vue'
import PickList from '../../ui/PickList.vue'
import HandoutPage from '../handouts/HandoutPage.vue'
import { SCREENS } from '../shell/screens'
import PageParts from './PageParts.vue'
import { usePlayers } from './players-store'
import PlayersTable from './PlayersTable.vue'

const app = useApp()
const campaign = useCampaign()
const stored = useImages()
const notices = useNotices()
const players = usePlayers()
const picked = ref(0)

// Lazy, so that the Table alone does not project the whole campaign.
const allPages = computedAsync<Partial<PlayerPages> | null>(
  async () => {
    const reply = await api.playersPages({ campaignId: campaign.head?.campaignId ?? '' })
    if (!reply.ok) notices.fail(reply.error.message)
    return reply.ok ? reply.value : {}
  },
  null,
  { lazy: true },
)
const pages = computed<PlayerPage[] | null>(
  () => allPages.value && (allPages.value[app.screen as keyof PlayerPages] ?? []),
)
const page = computed(() => pages.value?.[picked.value])
const label = computed(() => SCREENS[app.screen].label)
const handoutBody = computed(() => (page.value && 'handout' in page.value ? page.value.handout.body : []))
const images = computed(() => {
  const { table, floorPicture } = players
  const hashes = app.screen === 'table' ? (table ? imagesOn(table) : []) : imagesIn(handoutBody.value)
  return Object.fromEntries(
    hashes.map((hash) => [hash, hash === table?.floor?.picture ? floorPicture : stored.urlOf(hash)]),
  )
})

watch(
  () => app.screen,
  () => (picked.value = 0),
)
</script>

<template>
  <template v-if="app.screen === 'table'">
    <PlayersTable v-if="players.table" :table="players.table" :images="images" />
  </template>
  <ListAndDetail v-else-if="pages && page">
    <template #list>
      <PickList
        :label="label"
        :items="pages.map(({ title, detail }, index) => ({ id: String(index), name: title, detail }))"
        :selected-id="String(picked)"
        @pick="picked = Number($event)"
      />
    </template>
    <div class="page stack" tabindex="0" role="group" :aria-label="page.title">
      <HandoutPage v-if="'handout' in page" :handout="page.handout" :images="images" />
      <template v-else>
        <h1 class="words">{{ page.title }}</h1>
        <PageParts :parts="page.parts" />
      </template>
    </div>
  </ListAndDetail>
  <EmptyState v-else-if="pages" :title="`${label}: hidden`" text="There is nothing here that the players may see.">
    <button type="button" class="button" @click="players.toggleSecrets()">Show secrets</button>
  </EmptyState>
</template>

<style scoped>
.page {
  max-width: 900px;
}
</style>

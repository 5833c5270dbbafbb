<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { AUDIENCES, DOCUMENTS, type Audience, type DocumentKind, type DocumentRequest } from '@shared/api'
import { useCampaign } from '../../stores/campaign'
import { useNavigation } from '../../stores/navigation'
import ListAndDetail from '../../ui/ListAndDetail.vue'
import PickList from '../../ui/PickList.vue'
import PaperPreview from './PaperPreview.vue'
import { subjectsOf } from './subjects'

const GROUPS = { either: 'For players or the GM', players: 'For the table', gm: 'For the GM alone' }
const KINDS = Object.keys(DOCUMENTS) as DocumentKind[]

const campaign = useCampaign()
const navigation = useNavigation()
/** A kind, and after a slash the floor plan that was asked for. */
const picked = computed(() => navigation.picked.print?.split('/') ?? [])
const kind = computed(() => KINDS.find((each) => each === picked.value[0]) ?? 'session')
const subjects = computed(() => subjectsOf(kind.value, campaign.records))
const subjectIndex = ref(0)
const audience = ref<Audience>('players')
const journal = ref(false)
const hasEditions = computed(() => DOCUMENTS[kind.value].readers === 'either')
const hasJournal = computed(() => kind.value === 'session' || kind.value === 'chronicle')

// Each document starts as the players' edition, so that the GM's is never printed by habit.
watch(
  picked,
  ([, planId]) => {
    subjectIndex.value = Math.max(
      0,
      subjects.value.findIndex(({ narrows }) => planId && narrows.planId === planId),
    )
    audience.value = 'players'
  },
  { immediate: true },
)

const request = computed<DocumentRequest>(() => ({
  kind: kind.value,
  ...(hasEditions.value && { audience: audience.value }),
  ...(hasJournal.value && { journal: journal.value }),
  ...subjects.value[subjectIndex.value]?.narrows,
}))

function documentsFor(readers: string): { id: string; name: string }[] {
  return KINDS.filter((id) => DOCUMENTS[id].readers === readers).map((id) => ({ id, name: DOCUMENTS[id].name }))
}
</script>

<template>
  <ListAndDetail>
    <template #list>
      <PickList
        v-for="(label, readers) in GROUPS"
        :key="readers"
        :label="label"
        :items="documentsFor(readers)"
        :selected-id="kind"
        @pick="navigation.go('print', $event)"
      />
    </template>
    <div class="desk stack">
      <h1>{{ DOCUMENTS[kind].name }}</h1>
      <PaperPreview :request="request">
        <select v-if="subjects.length > 1" v-model="subjectIndex" aria-label="Which">
          <option v-for="({ label }, index) in subjects" :key="index" :value="index">{{ label }}</option>
        </select>
        <select v-if="hasEditions" v-model="audience" aria-label="Edition">
          <option v-for="(name, value) in AUDIENCES" :key="value" :value="value">{{ name }}</option>
        </select>
        <label v-if="hasJournal" class="check"><input v-model="journal" type="checkbox" /> Full journal</label>
      </PaperPreview>
    </div>
  </ListAndDetail>
</template>

<style scoped>
.desk {
  gap: 8px;
  height: 100%;
}
select {
  width: auto;
  max-width: 200px;
}
</style>

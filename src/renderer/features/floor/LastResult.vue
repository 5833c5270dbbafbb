<script setup lang="ts">
import { computed } from 'vue'
import { isFloorWork } from '@shared/api/floor'
import { useCampaign } from '../../stores/campaign'
import { journalItems, type JournalItem } from '../journal/journal-items'
import JournalEntry from '../journal/JournalEntry.vue'

const campaign = useCampaign()
const items = computed<JournalItem[]>((before) => journalItems(campaign.journal, before))

/** The latest entry. Work on the plan does not push out the result before it. */
const shown = computed(() => {
  const result = items.value.find(({ latest }) => !isFloorWork(latest))
  return [...new Set([items.value[0], result])].flatMap((item) => item ?? [])
})
</script>

<template>
  <section :key="shown[0]?.latest.seq" class="last" aria-label="Last result" tabindex="0">
    <ol>
      <JournalEntry
        v-for="item in shown"
        :key="item.key"
        :class="{ brief: isFloorWork(item.latest) }"
        :item="item"
        is-latest
      />
    </ol>
  </section>
</template>

<style scoped>
/* Its height is fixed, so that the plan does not shift under the pointer. */
.last {
  flex: none;
  height: clamp(92px, 13vh, 180px);
  overflow: auto;
  border-top: 1px solid var(--line);
  outline-offset: -2px;
}
.last :deep(li:last-child) {
  border: 0;
}
.last :deep(.headline) {
  padding-block: 4px;
}
.brief :deep(.headline > .grow) {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>

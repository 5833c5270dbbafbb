<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../../stores/campaign'
import { journalItems } from './journal-items'
import JournalEntry from './JournalEntry.vue'

const campaign = useCampaign()
const items = computed(() => journalItems(campaign.journal))
</script>

<template>
  <aside aria-label="Journal">
    <h2 class="caption">Journal</h2>
    <div class="entries">
      <ol>
        <JournalEntry
          v-for="(item, index) in items"
          :key="item.key"
          v-memo="[item.latest, item.steps.map(({ undone }) => undone).join(), index === 0]"
          :item="item"
          :is-latest="index === 0"
        />
      </ol>
      <button
        v-if="(campaign.journal[0]?.seq ?? 1) > 1"
        type="button"
        class="button quiet"
        @click="campaign.showEarlier()"
      >
        Show earlier entries
      </button>
    </div>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  width: clamp(240px, 22vw, 420px);
  border-left: 1px solid var(--line);
  background: var(--surface);
}
h2 {
  padding: 10px 12px 8px;
  border-bottom: 1px solid var(--line);
}
.entries {
  flex: 1;
  contain: strict;
  overflow: auto;
}
</style>

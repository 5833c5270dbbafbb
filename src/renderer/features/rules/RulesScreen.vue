<script setup lang="ts">
import { computed } from 'vue'
import { inOrder } from '@shared/lookups'
import { useCampaign } from '../../stores/campaign'
import { useQuery } from '../../stores/use-query'
import DraftField from '../../ui/DraftField.vue'
import RuleCard from './RuleCard.vue'

const campaign = useCampaign()
const rules = useQuery('rules', () => ({}))
const books = computed(() => [...new Set(rules.value?.map(({ book }) => book))])
</script>

<template>
  <div class="screen">
    <div class="rules stack">
      <header>
        <h1>Rules</h1>
        <p class="muted">
          A rule that is off gives way to the published one. A change applies at once; past entries keep their numbers.
        </p>
      </header>
      <section v-for="book in books" :key="book" class="stack book">
        <h2>{{ book }}</h2>
        <RuleCard v-for="rule in rules?.filter((each) => each.book === book)" :key="rule.id" :rule="rule" />
      </section>
      <h2>Names</h2>
      <section class="card names">
        <DraftField
          draft-key="campaign/name"
          label="Campaign"
          :value="campaign.settings.name"
          :command="(name) => ({ name: 'campaign.rename', input: { name: String(name) } })"
        />
        <DraftField
          v-for="({ id, name }, index) in inOrder(campaign.records.players)"
          :key="id"
          :draft-key="`${id}/name`"
          :label="`Player ${index + 1}`"
          :value="name"
          :command="(next) => ({ name: 'player.rename', input: { id, name: String(next) } })"
        />
      </section>
    </div>
  </div>
</template>

<style scoped>
.rules {
  max-width: 940px;
}
.book {
  gap: 8px;
}
.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 10px;
}
</style>

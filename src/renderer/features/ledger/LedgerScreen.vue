<script setup lang="ts">
import { computed, ref } from 'vue'
import { inOrder } from '@shared/lookups'
import { capitalised, signed } from '@shared/text'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useQuery } from '../../stores/use-query'
import EmptyState from '../../ui/EmptyState.vue'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'
import OfferBar from '../actions/OfferBar.vue'
import PanelCard from '../actions/PanelCard.vue'
import { usePlace } from '../actions/use-place'

const PAGE = 100

const app = useApp()
const campaign = useCampaign()
const place = usePlace('ledger')
const balances = useQuery('balances', () => ({}))
const limit = ref(PAGE)
const entries = computed(() => inOrder(campaign.records.ledger).reverse())
</script>

<template>
  <div v-if="balances" class="screen stack">
    <header class="row">
      <h1 class="grow">Ledger</h1>
      <OfferBar v-if="balances.rows.length" :offers="place?.offers ?? []" />
    </header>
    <EmptyState
      v-if="!balances.rows.length"
      title="Nobody to pay yet"
      text="Each player character gets a balance here."
    >
      <button type="button" class="button primary" @click="app.showSheet(null)">Add a character</button>
    </EmptyState>
    <section v-else class="card">
      <table aria-label="Balances">
        <thead>
          <tr>
            <th>Character</th>
            <th v-for="column in balances.columns" :key="column" class="figure">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in balances.rows" :key="row.id">
            <th scope="row" class="words">{{ row.name }}</th>
            <td v-for="(figure, column) in row.figures" :key="column" class="figure balance">
              <ExplainedNumber v-if="figure" :figure="figure" />
            </td>
          </tr>
        </tbody>
      </table>
    </section>
    <PanelCard v-for="panel in place?.panels" :key="panel.title" :panel="panel" />
    <section v-if="entries.length" class="card">
      <table aria-label="Entries">
        <thead>
          <tr>
            <th>Session</th>
            <th>Character</th>
            <th>Kind</th>
            <th>Reason</th>
            <th v-for="currency in balances.currencies" :key="currency.id" class="figure">{{ currency.label }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="entry in entries.slice(0, limit)" :key="entry.id">
            <td class="muted">{{ campaign.records.sessions[entry.sessionId ?? '']?.number ?? '–' }}</td>
            <td class="words">{{ campaign.records.characters[entry.characterId]?.name }}</td>
            <td class="muted">{{ capitalised(entry.kind) }}</td>
            <td class="words">{{ entry.reason }}</td>
            <td v-for="currency in balances.currencies" :key="currency.id" class="figure">
              {{ currency.id === entry.currency ? signed(entry.amount) : '' }}
            </td>
          </tr>
        </tbody>
      </table>
      <button v-if="entries.length > limit" type="button" class="button quiet" @click="limit += PAGE">
        Show earlier entries
      </button>
    </section>
  </div>
</template>

<style scoped>
.balance {
  font-size: 16px;
}
.words {
  overflow-wrap: anywhere;
}
</style>

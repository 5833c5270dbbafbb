<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../../host'
import { useApp } from '../../stores/app'
import { useFiles } from '../../stores/files'
import { useImports } from '../../stores/imports'
import { useScreenView } from '../../stores/use-query'
import EmptyState from '../../ui/EmptyState.vue'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'
import OfferBar from '../actions/OfferBar.vue'
import PanelCard from '../actions/PanelCard.vue'
import { useOfferKeys } from '../actions/use-offer-keys'
import { everyOffer } from '../actions/use-place'
import BalanceChart from './BalanceChart.vue'
import LedgerEntries from './LedgerEntries.vue'

const app = useApp()
const files = useFiles()
const imports = useImports()
const { answer: ledger, latest } = useScreenView('ledger', () => ({}))
const balances = computed(() => ledger.value?.balances)

useOfferKeys(async () => {
  const now = await latest()
  return now ? everyOffer(now.place) : []
})
</script>

<template>
  <div v-if="ledger && balances" class="screen stack">
    <header class="row">
      <h1 class="grow">Ledger</h1>
      <OfferBar v-if="balances.rows.length" :offers="ledger.place.offers" />
      <button type="button" class="button" aria-label="Import a ledger" @click="imports.open()">Import</button>
      <button
        type="button"
        class="button"
        aria-label="Export the ledger as CSV"
        :disabled="files.isSaving"
        @click="files.save((campaignId) => api.exportLedger({ campaignId }))"
      >
        CSV
      </button>
    </header>
    <EmptyState
      v-if="!balances.rows.length"
      title="Nobody to pay yet"
      text="Each player character gets a balance here."
    >
      <button type="button" class="button primary" @click="app.showSheet(null)">Add a character</button>
      <button type="button" class="button" @click="imports.open()">Import a spreadsheet</button>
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
    <PanelCard v-for="panel in ledger.place.panels" :key="panel.title" :panel="panel" />
    <BalanceChart v-if="balances.rows.length" :history="ledger.history" />
    <LedgerEntries :balances="balances" />
  </div>
</template>

<style scoped>
.balance {
  font-size: 16px;
}
</style>

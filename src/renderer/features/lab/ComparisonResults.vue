<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import {
  WINNERS,
  type Estimate,
  type FighterTally,
  type LabView,
  type Replay,
  type TrialResult,
  type Winner,
} from '@shared/api/comparison'
import { capitalised, listOf, plural } from '@shared/text'
import { api } from '../../host'
import { useNotices } from '../../stores/notices'
import type { Run } from './comparison-store'
import { endingText } from './ending-text'
import IntervalChart from './IntervalChart.vue'
import ReplayDialog from './ReplayDialog.vue'

type Row = { label: string; estimates: Estimate[] }

const { run, units } = defineProps<{ run: Run; units: LabView['units'] }>()
const notices = useNotices()
const replay = shallowRef<(Replay & { title: string }) | null>(null)

function row(label: string, estimateOf: (result: TrialResult) => Estimate | undefined): Row {
  return { label, estimates: run.results.flatMap((result) => estimateOf(result) ?? []) }
}

function byFighter(key: keyof FighterTally): Row[] {
  const seats = (run.results[0]?.fighters ?? []).map(({ name, kind }, seat) => ({ name, kind, seat }))
  return seats
    .sort((a, b) => Number(a.kind === 'npc') - Number(b.kind === 'npc'))
    .map(({ name, seat }) => row(name, ({ fighters }) => fighters[seat]?.[key]))
}

const wins = computed(() =>
  (Object.keys(WINNERS) as Winner[]).map((side) => row(WINNERS[side], (result) => result.wins[side])),
)
const labels = computed(() =>
  run.labels.map((label, index) => (run.labels.length > 1 ? `${'AB'[index]}: ${label}` : label)),
)

async function read(set: number, fight: number): Promise<void> {
  const reply = await api.replayFight({ side: set, fight })
  if (reply.ok) replay.value = { ...reply.value, title: `Fight ${fight} · ${labels.value[set]}` }
  else notices.fail(reply.error.message)
}
const where = computed(() => {
  const range = `at ${run.comparison.distance} ${units.distance}`
  if (!run.placing) return range
  return `on ${run.placing.plan}${run.placing.unplaced.length > 0 ? `, and ${range} for those with no token` : ''}`
})
</script>

<template>
  <section class="stack" aria-label="Results">
    <header>
      <h2>{{ run.name }}</h2>
      <p class="caption">
        {{ labels.join(' · ') }} · {{ plural(run.comparison.fights, 'fight') }} {{ where }}, seed
        {{ run.comparison.seed }}. Whiskers and ranges are 95% confidence intervals.
      </p>
    </header>
    <div class="charts">
      <IntervalChart title="Who wins" :rows="wins" share />
      <div class="stack">
        <IntervalChart title="How deadly" :rows="[row('Any PC goes down', ({ casualty }) => casualty)]" share />
        <IntervalChart title="How long" :rows="[row(`${capitalised(units.turn)}s taken`, ({ turns }) => turns)]" />
      </div>
      <IntervalChart title="Ends the fight down" :rows="byFighter('down')" share />
      <IntervalChart :title="`Wounds taken (${units.wounds})`" :rows="byFighter('wounds')" />
      <IntervalChart title="Actions taken" :rows="byFighter('actions')" />
      <IntervalChart title="Rounds fired" :rows="byFighter('rounds')" />
      <section v-for="(result, set) in run.results" :key="set" class="card stack notes" :aria-label="labels[set]">
        <h3>{{ labels[set] }}</h3>
        <ul class="stack notes" aria-label="Fights to read">
          <li v-for="{ label, fight, ending } in result.examples" :key="label">
            <button type="button" class="link" @click="read(set, fight)">{{ label }}: fight {{ fight }}</button>
            <p class="caption">{{ endingText(ending, units) }}</p>
          </li>
        </ul>
        <p v-if="result.unexercised.length" class="small">
          <strong>Never exercised by the tactic:</strong> <span class="muted">{{ listOf(result.unexercised) }}.</span>
        </p>
        <p v-else class="caption">No rule that is on went unexercised.</p>
      </section>
    </div>
    <ReplayDialog v-if="replay" :title="replay.title" :replay="replay" :units="units" @close="replay = null" />
  </section>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}
.notes {
  gap: 6px;
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue'
import type { BalanceHistory } from '@shared/api/views'
import { formatNumber } from '@shared/text'
import { ticksOver } from '../../ui/ticks'

const HEIGHT = 170
const MARGIN = { top: 10, bottom: 22 }
const DASHES = ['', '7 4', '2 4', '10 4 2 4']
const COLOURS = ['--accent-text', '--good', '--bad', '--text', '--muted']
const MOST_DOTS = 40

const { history } = defineProps<{ history: BalanceHistory }>()
const column = ref(0)

const series = computed(() => {
  const byAccount = new Map<string, { id: string; name: string; points: { session: number; amount: number }[] }>()
  for (const { session, balances } of history.points)
    for (const { id, name, amounts } of balances) {
      const amount = amounts[column.value] ?? null
      if (amount === null) continue
      if (!byAccount.has(id)) byAccount.set(id, { id, name, points: [] })
      byAccount.get(id)?.points.push({ session, amount })
    }
  return [...byAccount.values()].map((each, index) => ({
    ...each,
    pen: { stroke: `var(${COLOURS[index % COLOURS.length]})`, 'stroke-dasharray': DASHES[index % DASHES.length] },
  }))
})
const amountTicks = computed(() =>
  ticksOver([0, ...series.value.flatMap(({ points }) => points.map(({ amount }) => amount))], 4),
)
const sessions = computed(() => history.points.map(({ session }) => session))
const sessionTicks = computed(() => ticksOver(sessions.value, 10).filter((tick) => sessions.value.includes(tick)))

/** In hundredths of the chart's width, which so need not be measured. */
function x(session: number): number {
  return (session / (sessions.value.at(-1) || 1)) * 100
}

function y(amount: number): number {
  const [low = 0, high = 1] = [amountTicks.value[0], amountTicks.value.at(-1)]
  return HEIGHT - MARGIN.bottom - ((amount - low) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom)
}
</script>

<template>
  <section v-if="sessions.length > 1" class="card" aria-label="Balances over the sessions">
    <header class="row">
      <h2 class="grow">After each session</h2>
      <label v-for="(label, index) in history.columns" :key="label" class="check">
        <input v-model="column" type="radio" name="charted" :value="index" /> {{ label }}
      </label>
    </header>
    <div class="frame">
      <svg width="100%" :height="HEIGHT" role="img" :aria-label="`${history.columns[column]} after each session`">
        <g v-for="tick in amountTicks" :key="tick">
          <line class="grid" x2="100%" :y1="y(tick)" :y2="y(tick)" />
          <text x="-10" :y="y(tick) + 4" text-anchor="end">{{ formatNumber(tick) }}</text>
        </g>
        <text x="-20" :y="HEIGHT - 4" text-anchor="end">Session</text>
        <text v-for="tick in sessionTicks" :key="tick" :x="`${x(tick)}%`" :y="HEIGHT - 4" text-anchor="middle">
          {{ tick || 'Start' }}
        </text>
        <g v-for="{ id, name, points, pen } in series" :key="id">
          <svg :viewBox="`0 0 100 ${HEIGHT}`" preserveAspectRatio="none">
            <polyline
              v-bind="pen"
              :points="points.map(({ session, amount }) => `${x(session)},${y(amount)}`).join(' ')"
            />
          </svg>
          <circle
            v-for="{ session, amount } in sessions.length > MOST_DOTS ? points.slice(-1) : points"
            :key="session"
            :cx="`${x(session)}%`"
            :cy="y(amount)"
            r="3.5"
            :fill="pen.stroke"
          >
            <title>{{ name }}, session {{ session }}: {{ formatNumber(amount) }}</title>
          </circle>
        </g>
      </svg>
    </div>
    <ul class="row legend small">
      <li v-for="{ id, name, points, pen } in series" :key="id" class="words">
        <svg width="28" height="8" aria-hidden="true"><polyline v-bind="pen" points="0,4 28,4" /></svg>
        {{ name }} <span class="muted figure">{{ formatNumber(points.at(-1)?.amount ?? 0) }}</span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.frame {
  padding: 0 14px 0 78px;
}
.frame svg {
  overflow: visible;
}
header,
.legend {
  gap: 2px 16px;
}
polyline {
  vector-effect: non-scaling-stroke;
  fill: none;
  stroke-width: 2;
}
.grid {
  stroke: var(--line);
}
text {
  fill: var(--muted);
  font-size: 11px;
  font-variant-numeric: tabular-nums;
}
</style>

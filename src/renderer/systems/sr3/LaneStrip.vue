<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { MOST_LANES } from '@shared/systems/sr3/fight'
import { plural, readNumber } from '@shared/text'

/** In a form it edits the rounds in each lane, out of `most`. In a panel it shows `data.lanes`. */
const { data } = defineProps<{ data: { lanes?: number[]; most?: number; exactly?: boolean } }>()
const model = defineModel<(number | string)[]>()

const lanes = computed(() => model.value ?? data.lanes ?? [])
const counts = computed(() => lanes.value.map((rounds) => (typeof rounds === 'number' ? Math.max(0, rounds) : 0)))
const total = computed(() => counts.value.reduce((sum, rounds) => sum + rounds, 0))
const fullest = computed(() => Math.max(1, ...counts.value))

/** What is not a number is passed on as typed, for the engine to refuse. */
function enter(index: number, event: Event): void {
  const typed = (event.target as HTMLInputElement).value
  model.value = lanes.value.map((rounds, at) => (at === index ? (readNumber(typed) ?? typed) : rounds))
}

/** Shares the rounds evenly among `width` lanes. */
function spread(width: number): void {
  const rounds = data.exactly ? (data.most ?? 0) : Math.max(total.value, width)
  model.value = Array.from({ length: width }, (_, lane) => Math.ceil((rounds - lane) / width))
}
</script>

<template>
  <div class="strip">
    <ol class="lanes" aria-label="Lanes">
      <li v-for="(rounds, index) in lanes" :key="index" class="lane">
        <div class="well" aria-hidden="true">
          <div class="fire" :style="{ height: `${(100 * (counts[index] ?? 0)) / fullest}%` }" />
        </div>
        <input
          v-if="model"
          type="text"
          inputmode="numeric"
          autocomplete="off"
          class="figure"
          :aria-label="`Rounds in lane ${index + 1}`"
          :value="rounds"
          @input="enter(index, $event)"
          @focus="($event.target as HTMLInputElement).select()"
        />
        <strong v-else class="figure">{{ rounds }}</strong>
        <span class="caption">Lane {{ index + 1 }}</span>
      </li>
    </ol>
    <div v-if="model" class="row">
      <button
        type="button"
        class="button compact"
        :disabled="lanes.length >= MOST_LANES"
        @click="spread(lanes.length + 1)"
      >
        <Plus :size="14" /> Wider
      </button>
      <button type="button" class="button compact" :disabled="lanes.length <= 1" @click="spread(lanes.length - 1)">
        <Minus :size="14" /> Narrower
      </button>
      <span class="caption figure" role="status">
        {{ total }} of {{ plural(data.most ?? 0, 'round') }} over {{ lanes.length }} m
      </span>
    </div>
  </div>
</template>

<style scoped>
.strip {
  display: grid;
  gap: 6px;
}
.lanes {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.lane {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  width: 52px;
  text-align: center;
}
.lane input {
  padding-inline: 2px;
  text-align: center;
}
.well {
  display: flex;
  align-items: flex-end;
  height: 36px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 3px;
  background: var(--sunken);
}
.fire {
  flex: 1;
  background: repeating-linear-gradient(90deg, var(--accent) 0 2px, var(--accent-wash) 2px 6px);
}
</style>

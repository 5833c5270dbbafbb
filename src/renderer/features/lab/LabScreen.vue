<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { computedAsync } from '@vueuse/core'
import { unwrap } from '@shared/model/result'
import { listOf } from '@shared/text'
import { api } from '../../host'
import { useCampaign } from '../../stores/campaign'
import { useNavigation } from '../../stores/navigation'
import EmptyState from '../../ui/EmptyState.vue'
import LabelledField from '../../ui/LabelledField.vue'
import TaskProgress from '../../ui/TaskProgress.vue'
import { PRESETS, useComparison, type NumberKey } from './comparison-store'
import ComparisonResults from './ComparisonResults.vue'
import RuleMatrix from './RuleMatrix.vue'

const navigation = useNavigation()
const comparison = useComparison()
const campaign = useCampaign()
const lab = computedAsync(async () => unwrap(await api.describeLab({ system: campaign.settings.system })))
const numbers = computed((): { key: NumberKey; label: string }[] => [
  ...(comparison.asksDistance ? [{ key: 'distance' as const, label: `Range (${lab.value?.units.distance})` }] : []),
  { key: 'fights', label: 'Fights' },
  { key: 'seed', label: 'Seed' },
])
</script>

<template>
  <div v-if="lab" class="screen">
    <div class="stack">
      <header class="row">
        <h1>Lab</h1>
        <p class="muted">
          Play a fight many times, to see what a rule does or how deadly it is. The campaign is not touched.
        </p>
      </header>
      <EmptyState
        v-if="!comparison.encounter"
        title="No fight to play"
        text="Prepare a fight on the Table, with its opponents, and it can be tried here."
      >
        <button type="button" class="button primary" @click="navigation.go('table')">Go to the Table</button>
      </EmptyState>
      <form v-else class="card stack setup" aria-label="Comparison" @submit.prevent="comparison.start()">
        <div class="row top">
          <LabelledField v-slot="{ control }" class="choice" label="Fight">
            <select
              v-bind="control"
              :value="comparison.encounter.id"
              @change="comparison.pickedId = ($event.target as HTMLSelectElement).value"
            >
              <option v-for="{ id, name, state } in comparison.encounters" :key="id" :value="id">
                {{ name }}{{ state === 'prepared' ? '' : ', from where it stands' }}
              </option>
            </select>
          </LabelledField>
          <LabelledField
            v-for="(side, index) in comparison.sides"
            :key="index"
            v-slot="{ control }"
            class="choice"
            :label="`Rule set ${'AB'[index]}`"
          >
            <select v-bind="control" v-model="side.preset">
              <option v-for="(label, preset) in PRESETS" :key="preset" :value="preset">{{ label }}</option>
              <option v-if="index > 0" value="none">None: only how deadly</option>
            </select>
          </LabelledField>
          <LabelledField
            v-for="{ key, label } in numbers"
            :key="key"
            v-slot="{ control }"
            class="number"
            :label="label"
            :error="comparison.failure?.field === key ? comparison.failure.message : undefined"
          >
            <input v-bind="control" v-model="comparison.typed[key]" type="text" autocomplete="off" />
          </LabelledField>
          <button type="submit" class="button primary">Run</button>
        </div>
        <p v-if="comparison.placing" class="muted">
          Fighters start where they stand on {{ comparison.placing.plan }}.
          <template v-if="comparison.asksDistance">
            With no token, and so at the range above from everyone: {{ listOf(comparison.placing.unplaced) }}.
          </template>
        </p>
        <details>
          <summary class="muted">Choose the rules one by one</summary>
          <RuleMatrix />
        </details>
        <details>
          <summary class="muted">The tactic that both sides follow</summary>
          <ul class="bullets">
            <template v-if="comparison.placing">
              <li>
                The party fights the NPCs, all as their sheets stand now. Each keeps to a foe whom they can see and
                reach, or else turns on the nearest in sight.
              </li>
              <li>
                One who cannot see or reach a foe goes by a short way round the walls, opening doors, and stops as soon
                as they can attack. Nobody seeks cover, flees or shoots through a wall.
              </li>
            </template>
            <template v-else>
              <li>
                The party fights the NPCs, all as their sheets stand now. Each keeps to one foe until they drop, then
                picks another at random.
              </li>
              <li>
                Nobody moves, takes cover or flees. Shots are at the range above, and anyone can be reached in melee.
              </li>
            </template>
            <li v-for="line in lab.tactic" :key="line">{{ line }}</li>
          </ul>
        </details>
        <TaskProgress :task="comparison.task()" label="Playing the fights" />
        <p v-if="comparison.failure && !comparison.failure.field" class="problem" role="alert">
          <TriangleAlert :size="16" /> {{ comparison.failure.message }}
        </p>
      </form>
      <ComparisonResults v-if="comparison.run" :run="comparison.run" :units="lab.units" />
    </div>
  </div>
</template>

<style scoped>
header {
  gap: 14px;
  align-items: baseline;
}
.setup {
  gap: 6px;
}
.top {
  align-items: start;
}
.choice {
  flex: 1 1 150px;
}
.number {
  width: 80px;
}
[type='submit'] {
  margin-top: 19px;
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Previews } from '@shared/api/imports'
import { scaledMap, squareProblem, USUAL_SQUARE, type Furniture } from '@shared/api/map-import'
import { sizeInWords, UNIT_NAMES } from '@shared/floor/words'
import { WALL_KINDS } from '@shared/model/floor-plans'
import { inOrder } from '@shared/model/lookups'
import type { Encounter } from '@shared/model/records'
import type { Result } from '@shared/model/result'
import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { capitalised, formatNumber, listOf, plural, readNumber } from '@shared/text'
import { api } from '../../host'
import { useCampaign } from '../../stores/campaign'
import LabelledField from '../../ui/LabelledField.vue'
import PlanGround from '../floor/drawing/PlanGround.vue'
import PlanWalls from '../floor/drawing/PlanWalls.vue'
import { useFloor } from '../floor/floor-store'
import { showFloorOf } from '../floor/show-plan'
import ImportStep from './ImportStep.vue'

const { preview } = defineProps<{ preview: Previews['map']; paths: string[] }>()
const campaign = useCampaign()
const pictureUrl = computed(() => `data:${preview.picture.type};base64,${preview.picture.base64}`)
const fights = computed(() => inOrder(campaign.records.encounters).filter(({ state }) => state !== 'ended'))

/** Never one that has a plan, whose tokens would be swept off. */
function likeliestFight(): Encounter | undefined {
  const bare = fights.value.filter(({ floor }) => !floor)
  const { fight } = useFloor()
  return bare.find(({ id }) => id === fight?.id) ?? (bare.length === 1 ? bare[0] : undefined)
}

const stem = preview.fileName.replace(/\.\w+$/, '').replace(/_|(?<=\S)-(?=\S)/g, ' ')
const name = ref(capitalised(stem.trim()).slice(0, MAX_NAME_LENGTH) || 'Map')
const typed = ref(String(USUAL_SQUARE[preview.grid]))
const furniture = ref<Furniture>('partial')
const fightId = ref(likeliestFight()?.id ?? '')
const isDamaged = ref(false)

const square = computed(() => readNumber(typed.value))
const problem = computed(() => squareProblem(preview, square.value))
const plan = computed(() => scaledMap(preview, problem.value ? 1 : (square.value ?? 1), furniture.value))
const drawn = computed(() => plan.value.walls.map((wall) => ({ ...wall, isOpen: wall.startsOpen })))
const size = computed(() => sizeInWords({ ...plan.value, grid: preview.grid }))
const replaced = computed(
  () => campaign.records.floorPlans[campaign.records.encounters[fightId.value]?.floor?.planId ?? ''],
)

const countOf = (wanted: string): number => preview.walls.filter(({ kind }) => kind === wanted).length
const contents = computed(() => {
  const [walls, doors] = [countOf('wall'), countOf('door')]
  const outside = [
    ...(preview.inFile.walls > walls ? [plural(preview.inFile.walls - walls, 'wall')] : []),
    ...(preview.inFile.doors > doors ? [plural(preview.inFile.doors - doors, 'door')] : []),
  ]
  return [
    `${formatNumber(preview.width)} by ${formatNumber(preview.height)} squares, with ${plural(walls, 'wall')} and ${plural(doors, 'door')}.`,
    outside.length > 0 ? `Left out, as not on the picture: ${listOf(outside)}.` : '',
    preview.isOverfurnished ? 'Its furniture is left out: it has more lines than a plan takes.' : '',
  ].join(' ')
})

async function step(): Promise<Result<unknown>> {
  const stored = await api.storeImage({ campaignId: campaign.head?.campaignId ?? '', base64: preview.picture.base64 })
  if (!stored.ok)
    return { ok: false, error: { ...stored.error, message: `${preview.fileName}: ${stored.error.message}` } }
  const input = { name: name.value, ...plan.value, picture: stored.value, encounterId: fightId.value || null }
  const result = await campaign.run({ name: 'plan.create', input })
  if (result.ok && fightId.value) showFloorOf(fightId.value)
  return result
}
</script>

<template>
  <ImportStep
    label="Make the floor plan"
    :disabled="!!problem || !name.trim() || isDamaged"
    :paths="paths"
    :step="step"
  >
    <div class="map">
      <svg :viewBox="`0 0 ${plan.width} ${plan.height}`" role="img" aria-label="The map, with its walls and doors">
        <PlanGround
          :width="plan.width"
          :height="plan.height"
          :grid="null"
          :picture-url="pictureUrl"
          @error.capture="isDamaged = true"
        />
        <PlanWalls :walls="drawn" />
      </svg>
      <div class="stack">
        <p v-if="isDamaged" class="problem" role="alert">The picture in {{ preview.fileName }} is damaged.</p>
        <p class="small">{{ contents }}</p>
        <LabelledField v-slot="{ control }" label="Name">
          <input v-bind="control" v-model="name" type="text" :maxlength="MAX_NAME_LENGTH" />
        </LabelledField>
        <LabelledField
          v-slot="{ control }"
          :label="`A square’s side, in ${UNIT_NAMES[preview.grid]}`"
          :hint="`That makes it ${size}. Most maps mean 5 feet, which is ${USUAL_SQUARE[preview.grid]}.`"
          :error="problem"
        >
          <input v-bind="control" v-model="typed" type="text" inputmode="decimal" />
        </LabelledField>
        <LabelledField v-if="countOf('partial') > 0" v-slot="{ control }" label="Furniture">
          <select v-bind="control" v-model="furniture">
            <option value="partial">{{ WALL_KINDS.partial }}</option>
            <option value="good">{{ WALL_KINDS.good }}</option>
            <option value="none">Leave out</option>
          </select>
        </LabelledField>
        <LabelledField
          v-if="fights.length"
          v-slot="{ control }"
          label="For the fight"
          :hint="replaced && `It takes the place of ${replaced.name}, and everyone must be placed again.`"
        >
          <select v-bind="control" v-model="fightId">
            <option value="">None yet</option>
            <option v-for="fight in fights" :key="fight.id" :value="fight.id">{{ fight.name }}</option>
          </select>
        </LabelledField>
      </div>
    </div>
  </ImportStep>
</template>

<style scoped>
.map {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 260px;
  gap: 16px;
  padding: 3px;
}
svg {
  --wall: 2px;
  width: 100%;
  height: 52vh;
  overflow: visible;
}
</style>

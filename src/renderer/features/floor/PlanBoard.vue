<script setup lang="ts">
import { Maximize2, Minimize2, RotateCcw, RotateCw } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { rectangleBetween } from '@shared/floor/shapes'
import { sizeInWords } from '@shared/floor/words'
import type { Floor, FloorPlan } from '@shared/model/floor-plans'
import type { Encounter } from '@shared/model/records'
import { useActions } from '../../stores/actions'
import { useCampaign } from '../../stores/campaign'
import IconButton from '../../ui/IconButton.vue'
import MenuButton from '../../ui/MenuButton.vue'
import ToggleSwitch from '../../ui/ToggleSwitch.vue'
import type { MenuItem } from '../../ui/use-popup'
import PlanPapers from '../print/PlanPapers.vue'
import { useBoard } from './board'
import { placesFor } from './figures'
import { useFloor } from './floor-store'
import PlanCanvas from './PlanCanvas.vue'
import PlanDialog, { type Question } from './PlanDialog.vue'
import TokenTray from './TokenTray.vue'
import { TOOLS, type Tool } from './tools'
import { useMoving } from './use-moving'

const ground = defineProps<{ fight: Encounter; floor: Floor; plan: FloorPlan }>()
const actions = useActions()
const store = useFloor()
const board = useBoard(ground)
const moving = useMoving(board)
const { act, figures } = board
const canvas = useTemplateRef('canvas')

const needsScale =
  useCampaign().lastAction?.command === 'plan.create' &&
  !!ground.plan.picture &&
  Object.keys(ground.plan.walls).length === 0
const tool = ref<Tool>(needsScale ? 'scale' : 'move')
const heldId = ref<string | null>(null)
const chosenId = ref<string | null>(null)
const isPrinting = ref(false)
const question = ref<Question | null>(null)

const waiting = computed(() => figures.value.filter(({ token }) => !token))
const chosen = computed(() => figures.value.find(({ id, token }) => token && id === chosenId.value))
const isCovering = computed(() => tool.value === 'uncover' || tool.value === 'cover')
const hint = computed(() => {
  const held = figures.value.find(({ id }) => id === heldId.value)
  if (held) return `Click where ${held.name} stands.`
  if (tool.value !== 'move') return TOOLS[tool.value].hint
  if (store.form?.spot) return `A click on the plan fills in “${store.form.spot.label}”.`
  if (actions.pickTarget) return 'Click a token to target it.'
  if (ground.floor.isShown && ground.floor.uncovered.length === 0)
    return 'It is all covered: the players see none of it.'
  if (ground.fight.state !== 'running') return `Drag everyone to their places for ${ground.fight.name}.`
  return chosen.value
    ? 'Drag, or use the arrows. Shift only places.'
    : 'Drag a token to move it. Click a door to open it.'
})

// A click is about to be a target or a spot, and must not draw a wall.
watch(
  () => actions.onTable?.key ?? ground.fight.state,
  () => (tool.value = 'move'),
)

watch(
  () => ground.fight.activeId,
  () => (chosenId.value = null),
)

const ofFight = (): { encounterId: string } => ({ encounterId: ground.fight.id })

const menu = computed((): MenuItem[] => [
  { id: 'name', label: 'Rename…', choose: () => (question.value = { kind: 'name' }) },
  ...(ground.plan.picture ? [] : [{ id: 'size', label: 'Resize…', choose: () => (question.value = { kind: 'size' }) }]),
  { id: 'print', label: 'Print…', choose: () => (isPrinting.value = true) },
  {
    id: 'off',
    label: 'Take it off this fight',
    choose: () => board.remove({ name: 'floor.use', input: { ...ofFight(), planId: null } }),
  },
  {
    id: 'delete',
    label: 'Delete the floor plan',
    choose: () => act({ name: 'plan.delete', input: { planId: ground.plan.id } }),
  },
])

function take(each: Tool): void {
  ;[tool.value, heldId.value] = [each, null]
  if (each !== 'move') canvas.value?.focus()
}

function hold(id: string): void {
  ;[tool.value, heldId.value] = ['move', id]
  canvas.value?.focus()
}

async function placeAll(): Promise<void> {
  take('move')
  const tokens = placesFor(ground.plan, ground.floor, figures.value)
  await act({ name: 'floor.place', input: { ...ofFight(), tokens } })
  await nextTick()
  canvas.value?.showTokens()
}

async function toggleShown(): Promise<void> {
  const isShown = !ground.floor.isShown
  await act({ name: 'floor.show', input: { ...ofFight(), isShown } })
  // The players would see nothing yet, so the tool for that comes to hand.
  if (isShown && ground.floor.uncovered.length === 0) take('uncover')
}

function uncoverAll(isUncovered: boolean): void {
  const corners = rectangleBetween([0, 0], [ground.plan.width, ground.plan.height])
  void act({ name: 'floor.uncover', input: { ...ofFight(), corners, isUncovered } })
}
</script>

<template>
  <div class="board">
    <header>
      <h2 class="clipped grow" :title="`${plan.name}, for ${fight.name}`">
        {{ plan.name }} <span class="caption">{{ sizeInWords(plan) }}</span>
      </h2>
      <span class="caption" aria-hidden="true">Show players</span>
      <ToggleSwitch label="Show to the players" :on="floor.isShown" @click="toggleShown" />
      <MenuButton label="Change" full-label="Change the floor plan" :items="menu" compact />
      <IconButton
        :icon="store.isLarge ? Minimize2 : Maximize2"
        :label="store.isLarge ? 'Smaller view' : 'Larger view'"
        @click="store.isLarge = !store.isLarge"
      />
    </header>
    <div class="tools" role="group" aria-label="Tools">
      <button
        v-for="({ label, short, icon }, each) in TOOLS"
        :key="each"
        type="button"
        class="button quiet"
        :class="each"
        :aria-label="label"
        :title="label"
        :aria-pressed="each === tool"
        @click="take(each)"
      >
        <component :is="icon" :size="17" />
        {{ short ?? label }}
      </button>
    </div>
    <PlanCanvas
      ref="canvas"
      v-model:tool="tool"
      v-model:held-id="heldId"
      v-model:chosen-id="chosenId"
      class="grow"
      :board="board"
      :moving="moving"
      @measured="question = { kind: 'scale', measured: $event }"
    />
    <footer>
      <p class="caption clipped grow" :title="hint">{{ hint }}</p>
      <template v-if="isCovering">
        <button type="button" class="button compact" @click="uncoverAll(true)">Uncover all</button>
        <button type="button" class="button compact" @click="uncoverAll(false)">Cover all</button>
      </template>
      <template v-else-if="chosen && tool === 'move'">
        <template v-if="plan.grid === 'hex'">
          <IconButton :icon="RotateCcw" label="Turn left" keys="," @click="moving.turn(chosen.id, -1)" />
          <IconButton :icon="RotateCw" label="Turn right" keys="." @click="moving.turn(chosen.id, 1)" />
        </template>
        <button type="button" class="button compact quiet off" @click="board.takeOff(chosen.id)">
          <span class="clipped">Take {{ chosen.name }} off</span>
        </button>
      </template>
    </footer>
    <TokenTray v-if="waiting.length" :figures="waiting" :held-id="heldId" @hold="hold" @place-all="placeAll" />
    <PlanPapers v-if="isPrinting" :plan="plan" @close="isPrinting = false" />
    <PlanDialog
      v-if="question"
      :plan="plan"
      :question="question"
      @close="question = null"
      @done="((question = null), (tool = 'move'))"
    />
  </div>
</template>

<style scoped>
.board {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
header,
footer,
.tools {
  --control-height: 26px;
  display: flex;
  flex: none;
  gap: 6px;
  align-items: center;
  height: 32px;
  padding: 0 6px 0 10px;
}
.tools {
  gap: 0;
  height: 40px;
  padding: 0 4px;
  border-bottom: 1px solid var(--line);
}
.tools .button.quiet {
  flex: 0 1 54px;
  flex-direction: column;
  gap: 0;
  padding: 2px 0;
  font-size: 11px;
}
.tools :is(.room, .uncover) {
  margin-left: auto;
}
.tools .button.quiet[aria-pressed='true']:enabled {
  background: var(--accent-wash);
  box-shadow: inset 0 -2px var(--accent);
  color: var(--accent-text);
}
footer {
  border-top: 1px solid var(--line);
}
.off {
  max-width: 35%;
}
</style>

import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue'
import { useTimeoutFn } from '@vueuse/core'
import type { Command } from '@shared/api/commands'
import type { Allowance } from '@shared/api/floor'
import { HEXSIDES, walked } from '@shared/floor/grid'
import { obstaclesOf } from '@shared/floor/walls'
import { GRID_UNITS, type Grid, type Point, type Token } from '@shared/model/floor-plans'
import { formatNumber, plural } from '@shared/text'
import { useActions } from '../../stores/actions'
import { useCampaign } from '../../stores/campaign'
import type { Board } from './board'
import { cellAt, cellBeside } from './cells'
import { useFloor } from './floor-store'
import { Route } from './route'

/** Keys that follow each other within this make one move. */
const PAUSE_MS = 900

/** A move that is not yet in the journal. */
export interface Move extends Token {
  id: string
  path: Point[]
  /** It only places the token. */
  isFree: boolean
  words: string
  tone: 'good' | 'warn' | 'bad'
}

export interface Moving {
  move: ComputedRef<Move | null>
  dragTo(id: string, point: Point, isFree: boolean): void
  step(id: string, arrow: Point, isFree: boolean): void
  turn(id: string, hexsides: number): void
  finish(): Promise<void>
  /** Returns whether there was one. */
  cancel(): boolean
}

interface Begun {
  id: string
  from: Token
  route: Route
  isFree: boolean
  facing?: number
}

function against(
  grid: Grid,
  path: Point[],
  facing: number,
  { spent, limits, hexes, beyond }: Allowance,
): Pick<Move, 'words' | 'tone'> {
  const { cost, length } = walked(grid, path, hexes?.heading ?? facing)
  const totalFor = ({ isStep }: Allowance['limits'][number]): number =>
    isStep ? (hexes?.entered ?? 0) + length : Math.round((spent + cost + length * (hexes?.extra ?? 0)) * 10) / 10
  const within = limits.find((each) => totalFor(each) <= each.most)
  if (!within && beyond) return { words: beyond, tone: 'warn' }
  const limit = within ?? limits.at(-1)
  if (!limit) return { words: '', tone: 'good' }
  const share = `${formatNumber(totalFor(limit))} of ${formatNumber(limit.most)}${grid === 'hex' ? '' : ' m'}`
  const tone = !within ? 'bad' : within === limits[0] ? 'good' : 'warn'
  return { words: `${within ? '' : 'Too far. '}${limit.label}: ${share}`, tone }
}

/** Follows a drag or a run of keys in the page alone, and sends it as one move when it ends. */
export function useMoving({ ground, figures, act }: Board): Moving {
  const actions = useActions()
  const campaign = useCampaign()
  const floor = useFloor()
  const begun: ShallowRef<Begun | null> = shallowRef(null)
  /** Shown until main has answered, so that the token does not jump back meanwhile. */
  const sent: ShallowRef<Move | null> = shallowRef(null)
  const pause = useTimeoutFn(finish, PAUSE_MS, { immediate: false })

  const move = computed((): Move | null => {
    if (!begun.value) return sent.value
    const { id, from, route, isFree, facing } = begun.value
    const { grid } = ground.plan
    const path = isFree ? [from.at, route.end] : route.path
    const walk = walked(grid, path, from.facing)
    const length = grid === 'hex' ? plural(walk.length, 'hex', 'hexes') : `${walk.length} ${GRID_UNITS[grid]}`
    const shown = { id, path, isFree, at: route.end, facing: facing ?? (isFree ? from.facing : walk.facing) }
    const allowance = floor.table?.view.floor?.allowances[id]
    if (isFree || !allowance) return { ...shown, words: length, tone: 'good' }
    if (route.isBlocked) return { ...shown, words: `${length} · Through a wall or a shut door`, tone: 'bad' }
    const { words, tone } = against(grid, path, from.facing, allowance)
    return { ...shown, words: words ? `${length} · ${words}` : length, tone }
  })

  function begin(id: string, isFree: boolean): Begun | null {
    if (begun.value?.id !== id) void finish()
    const free = isFree || ground.fight.state !== 'running'
    if (begun.value) return { ...begun.value, isFree: free }
    const from = sent.value?.id === id ? sent.value : figures.value.find((each) => each.id === id)?.token
    const passesWalls = floor.table?.view.floor?.allowances[id]?.passesWalls
    const solid = passesWalls ? [] : obstaclesOf(ground.plan, ground.floor).solid
    return from ? { id, from, route: new Route(ground.plan.grid, solid, from.at), isFree: free } : null
  }

  function goOn(now: Begun | null, cell: Point | null): void {
    if (cell) now?.route.extendTo(cell, (passed) => cellAt(ground.plan, passed))
    begun.value = now
  }

  function cancel(): boolean {
    const wasBegun = !!begun.value
    pause.stop()
    begun.value = null
    return wasBegun
  }

  async function walk({ id, route, facing }: Begun): Promise<void> {
    const params = { characterId: id, path: route.path.slice(1), ...(facing !== undefined && { facing }) }
    const request = { target: { procedure: 'floor.move', params }, values: {} }
    const command: Command = { name: 'step.submit', input: request }
    const result = await campaign.run(command)
    // The game has a question that it cannot answer by itself.
    if (!result.ok && result.error.field) actions.open({ request })
    else campaign.report(command, result)
  }

  async function finish(): Promise<void> {
    const [made, shown] = [begun.value, move.value]
    cancel()
    if (!made || !shown || (made.route.path.length === 1 && shown.facing === made.from.facing)) return
    sent.value = shown
    const tokens = [{ id: shown.id, at: shown.at, facing: shown.facing }]
    await (made.isFree ? act({ name: 'floor.place', input: { encounterId: ground.fight.id, tokens } }) : walk(made))
    if (sent.value === shown) sent.value = null
  }

  return {
    move,
    finish,
    cancel,
    dragTo(id, point, isFree) {
      pause.stop()
      goOn(begin(id, isFree), cellAt(ground.plan, point))
    },
    step(id, arrow, isFree) {
      const now = begin(id, isFree)
      goOn(now, now && cellBeside(ground.plan, now.route.end, arrow))
      pause.start()
    },
    turn(id, hexsides) {
      goOn(begin(id, begun.value?.id === id && begun.value.isFree), null)
      if (begun.value && move.value)
        begun.value = { ...begun.value, facing: (move.value.facing + hexsides + HEXSIDES) % HEXSIDES }
      pause.start()
    },
  }
}

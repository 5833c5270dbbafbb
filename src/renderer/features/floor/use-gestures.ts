import { computed, ref, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import { useEventListener } from '@vueuse/core'
import { rounded, snapped, straightLength } from '@shared/floor/grid'
import { gapToWall, isOpen } from '@shared/floor/walls'
import type { Point } from '@shared/model/floor-plans'
import { useActions } from '../../stores/actions'
import type { Board } from './board'
import { ARROWS, cellAt, CORNERS, cornerNear, keptOn, nearest, toTenths } from './cells'
import { facingAt } from './figures'
import { useFloor } from './floor-store'
import type { Tool } from './tools'
import type { Moving } from './use-moving'
import type { Aim, Sketch } from './use-sketch'
import type { Viewport } from './use-viewport'

/** In pixels: how near counts as on a line, and how far a press goes before it is a drag. */
const [REACH, SLIP] = [8, 5]
const TURNS: Record<string, number> = { ',': -1, '.': 1, '[': -1, ']': 1 }
const ZOOMS: Record<string, number> = { '+': 1.4, '=': 1.4, '-': 1 / 1.4 }

export const tokenIdAt = ({ target }: Event): string | undefined =>
  (target as Element).closest<SVGElement>('[data-token]')?.dataset.token

interface Parts {
  element: Readonly<Ref<HTMLElement | null>>
  board: Board
  viewport: Viewport
  moving: Moving
  sketch: Sketch
  tool: Ref<Tool>
  /** Whoever has been taken from the tray. */
  heldId: Ref<string | null>
  /** Whoever's token was last touched. */
  chosenId: Ref<string | null>
}

export interface Gestures {
  aim: ShallowRef<Aim | null>
  isByKeys: Ref<boolean>
  /** Where the line or box that is being drawn begins. */
  sketchFrom: ComputedRef<Point | null>
  doorId: ComputedRef<string | undefined>
}

/** What the pointer and the keys do on the plan. The arrows move the token with the focus, or else a cursor that Enter clicks. */
export function useGestures({ element, board, viewport, moving, sketch, tool, heldId, chosenId }: Parts): Gestures {
  const { ground, act } = board
  const actions = useActions()
  const floor = useFloor()
  const aim = shallowRef<Aim | null>(null)
  const isByKeys = ref(false)
  const press = shallowRef<{ from: Aim; tokenId?: string; pixel: Point; isDrag: boolean } | null>(null)

  const doors = computed(() => Object.entries(ground.plan.walls).filter(([, { kind }]) => kind === 'door'))
  const doorAt = ({ at, reach }: Aim): string | undefined =>
    nearest(doors.value, ([, door]) => gapToWall(door, at), reach)?.[0]
  const aimOf = (event: MouseEvent): Aim => ({
    at: viewport.pointAt(event),
    reach: REACH / viewport.view.value.k,
    ignoresGrid: event.shiftKey,
  })

  function clickToken(id: string): void {
    const [spot, at] = [floor.form?.spot, ground.floor.tokens[id]?.at]
    if (!spot?.takesTokens && actions.pickTarget?.(id)) return
    if (spot && at) return spot.answer(at)
    chosenId.value = id
    if (ground.fight.state === 'running') floor.table?.pick(id)
  }

  function putDown(id: string, point: Point): void {
    const at = cellAt(ground.plan, point)
    if (!at) return
    heldId.value = null
    const facing = facingAt(ground.plan, board.figures.value, id, at)
    void act({ name: 'floor.place', input: { encounterId: ground.fight.id, tokens: [{ id, at, facing }] } })
  }

  function click(where: Aim): void {
    const { plan, fight } = ground
    if (heldId.value) return putDown(heldId.value, where.at)
    if (tool.value !== 'move') return sketch.click(where)
    const wallId = doorAt(where)
    if (wallId) {
      const input = { encounterId: fight.id, wallId, isOpen: !isOpen(plan, ground.floor, wallId) }
      return void act({ name: 'floor.door', input })
    }
    const at = keptOn(plan, where.at)
    floor.form?.spot?.answer(plan.grid === 'hex' ? snapped('hex', at) : toTenths(at))
    chosenId.value = null
  }

  useEventListener(element, 'pointerdown', (event) => {
    if (event.button > 0) return void (sketch.start.value = null)
    const tokenId = tool.value === 'move' && !heldId.value ? tokenIdAt(event) : undefined
    press.value = { from: aimOf(event), tokenId, pixel: [event.clientX, event.clientY], isDrag: false }
  })

  let isSecondClick = false
  useEventListener(
    element,
    'mousedown',
    (event) => {
      isSecondClick = event.detail > 1 && tool.value === 'move'
      // The cursor stays in an open form, so that Enter still does what its button says.
      if (actions.onTable) event.preventDefault()
    },
    { capture: true },
  )

  useEventListener('pointermove', (event) => {
    const now = press.value
    const isOver = element.value?.contains(event.target as Node)
    if (!now && !isOver) return void (isByKeys.value || (aim.value = null))
    ;[aim.value, isByKeys.value] = [aimOf(event), false]
    if (!now || (!now.isDrag && straightLength(now.pixel, [event.clientX, event.clientY]) < SLIP)) return
    if (!now.isDrag) press.value = { ...now, isDrag: true }
    if (now.tokenId) moving.dragTo(now.tokenId, aim.value.at, event.shiftKey)
  })

  useEventListener('pointerup', (event) => {
    if (event.button > 0) return
    const [ended, where] = [press.value, aimOf(event)]
    press.value = null
    // One that is dragged from the tray was pressed elsewhere.
    if (!ended) return void (heldId.value && element.value?.contains(event.target as Node) && click(where))
    if (!ended.isDrag && isSecondClick) return
    if (!ended.isDrag) return ended.tokenId ? clickToken(ended.tokenId) : click(where)
    if (ended.tokenId) {
      chosenId.value = ended.tokenId
      void moving.finish()
    } else if (tool.value !== 'move') sketch.drag(ended.from, where)
  })
  useEventListener('pointercancel', () => press.value && stop())

  /** Gives up whatever is half done, and returns whether there was anything. */
  function stop(): boolean {
    const wasBusy = moving.cancel() || !!(press.value ?? sketch.start.value ?? heldId.value)
    press.value = sketch.start.value = heldId.value = null
    return wasBusy
  }

  // Ahead of the Table and the form, which would close. Any other key, or a click, ends a move first, so that it comes after it.
  useEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Escape' && stop()) return event.stopPropagation()
      const goesOn = event.key in ARROWS || event.key in TURNS || ['Shift', 'Enter'].includes(event.key)
      if (!goesOn && !press.value) void moving.finish()
    },
    { capture: true },
  )

  useEventListener('pointerdown', (event) => event.button > 0 || moving.finish(), { capture: true })

  function onTokenKey(id: string, { key, shiftKey }: KeyboardEvent): boolean {
    const [arrow, turn] = [ARROWS[key], ground.plan.grid === 'hex' && TURNS[key]]
    if (arrow) moving.step(id, arrow, shiftKey)
    else if (turn) moving.turn(id, turn)
    else if (key === 'Enter' && moving.move.value) void moving.finish()
    else if (key === 'Enter' || key === ' ') clickToken(id)
    else if (key === 'Delete' || key === 'Backspace') void board.takeOff(id)
    else return false
    if (moving.move.value) viewport.keepInSight(moving.move.value.at)
    return true
  }

  function onCursorKey({ key }: KeyboardEvent): boolean {
    const { plan } = ground
    const arrow = ARROWS[key]
    if (key === 'Enter' && isByKeys.value && aim.value) click(aim.value)
    if (!arrow) return key === 'Enter'
    const [x, y] = isByKeys.value && aim.value ? aim.value.at : cornerNear(plan.grid, [plan.width / 2, plan.height / 2])
    // Half steps reach the middles of cells and of doors.
    const share = tool.value === 'move' || tool.value === 'erase' ? 0.5 : 1
    const [across, down] = CORNERS[plan.grid].step
    const at = keptOn(plan, rounded([x + arrow[0] * across * share, y + arrow[1] * down * share]))
    ;[aim.value, isByKeys.value] = [{ at, reach: 0.3, ignoresGrid: false }, true]
    viewport.keepInSight(at)
    return true
  }

  useEventListener(element, 'keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === 'Enter')) return
    const [id, factor] = [tokenIdAt(event), ZOOMS[event.key]]
    if (factor) viewport.zoomBy(factor)
    else if (event.key === 'Escape' && tool.value !== 'move') tool.value = 'move'
    else if (event.key === 'Escape') (event.target as HTMLElement).blur()
    else if (!(id ? onTokenKey(id, event) : onCursorKey(event))) return
    event.preventDefault()
  })
  useEventListener(element, 'focusin', (event) => {
    const id = tokenIdAt(event)
    const at = ground.floor.tokens[id ?? '']?.at
    if (!id || !at || press.value) return
    chosenId.value = id
    viewport.keepInSight(at)
  })
  useEventListener(element, 'focusout', () => isByKeys.value && ([aim.value, isByKeys.value] = [null, false]))

  return {
    aim,
    isByKeys,
    sketchFrom: computed(() =>
      press.value?.isDrag && tool.value !== 'move' ? sketch.pointOf(press.value.from) : sketch.start.value,
    ),
    doorId: computed(() =>
      aim.value && tool.value === 'move' && !press.value?.isDrag ? doorAt(aim.value) : undefined,
    ),
  }
}

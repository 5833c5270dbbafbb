import { select, type Selection } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom'
import { computed, onMounted, onScopeDispose, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { useElementSize, useTimeoutFn } from '@vueuse/core'
import { rectangleBetween } from '@shared/floor/shapes'
import type { Point, Rectangle } from '@shared/model/floor-plans'
import type { Ground } from './board'

/** In pixels. */
const [MARGIN, LARGEST_CELL, CLEAR_CELL, LEGIBLE_CELL] = [16, 160, 24, 15]
/** What is shown around the outermost tokens, in the plan's units. */
const AROUND = 2
const REDRAW_AFTER_MS = 150

/** By fight and plan: where the GM had panned to, for when they come back from the journal or another screen. */
const leftAt = new Map<string, ZoomTransform>()

export interface Viewport {
  /** From the plan's units to pixels, as it is drawn. */
  view: Ref<ZoomTransform>
  /** While the GM pans or zooms, this CSS transform shifts what is drawn. Drawing a large plan afresh is too slow. */
  shift: ComputedRef<string>
  pointAt(event: MouseEvent): Point
  showWhole(): void
  /** The whole plan, or on a large one the part where the tokens are. */
  showTokens(): void
  zoomBy(factor: number): void
  /** Pans, if it has to. */
  keepInSight(point: Point): void
}

/** The wheel zooms, and any button but the left always pans. */
export function useViewport(
  element: Readonly<Ref<HTMLElement | null>>,
  ground: Ground,
  leftButtonPans: (event: Event) => boolean,
): Viewport {
  const [live, view] = [shallowRef(zoomIdentity), shallowRef(zoomIdentity)]
  const { width, height } = useElementSize(element)
  const redraw = useTimeoutFn(() => (view.value = live.value), REDRAW_AFTER_MS, { immediate: false })
  const key = `${ground.fight.id} ${ground.plan.id}`
  /** How the view was chosen, to be done again when the pane changes its size. Null once the GM has moved it. */
  let reframe: (() => void) | null = resume

  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(4)
    .filter((event: MouseEvent) => event.type === 'wheel' || event.button > 0 || leftButtonPans(event))
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      ;[live.value, reframe] = [transform, null]
      if (sourceEvent) redraw.start()
      else view.value = transform
    })
  const selection = (): Selection<HTMLElement, unknown, null, undefined> => select(element.value as HTMLElement)
  const whole = (): Rectangle => rectangleBetween([0, 0], [ground.plan.width, ground.plan.height])
  const scaleFor = ([[left, top], [right, bottom]]: Rectangle): number =>
    Math.min((width.value - 2 * MARGIN) / (right - left), (height.value - 2 * MARGIN) / (bottom - top), LARGEST_CELL)

  function show(part: Rectangle, scale = scaleFor(part)): void {
    if (scale <= 0) return
    const [[left, top], [right, bottom]] = part
    const [x, y] = [(width.value - (left + right) * scale) / 2, (height.value - (top + bottom) * scale) / 2]
    behaviour.scaleExtent([scaleFor(whole()) / 2, LARGEST_CELL])
    behaviour.transform(selection(), zoomIdentity.translate(x, y).scale(scale))
  }

  function showWhole(): void {
    show(whole())
    reframe = showWhole
  }

  function showTokens(): void {
    const places = Object.values(ground.floor.tokens).map(({ at }) => at)
    if (places.length === 0 || scaleFor(whole()) >= LEGIBLE_CELL) return showWhole()
    const corner = (most: typeof Math.max, margin: number): Point => [
      most(...places.map(([x]) => x)) + margin,
      most(...places.map(([, y]) => y)) + margin,
    ]
    const part: Rectangle = [corner(Math.min, -AROUND), corner(Math.max, AROUND)]
    show(part, Math.min(scaleFor(part), CLEAR_CELL))
    reframe = showTokens
  }

  function resume(): void {
    const earlier = leftAt.get(key)
    showTokens()
    if (earlier) behaviour.transform(selection(), earlier)
  }

  onMounted(() => selection().call(behaviour).on('dblclick.zoom', null))
  onScopeDispose(() => (reframe ? leftAt.delete(key) : leftAt.set(key, live.value)))
  watch([width, height], () => reframe?.())
  watch([() => ground.plan.width, () => ground.plan.height], showWhole)

  return {
    view,
    shift: computed(() => {
      const [now, drawn] = [live.value, view.value]
      const scale = now.k / drawn.k
      return `translate(${now.x - drawn.x * scale}px, ${now.y - drawn.y * scale}px) scale(${scale})`
    }),
    showWhole,
    showTokens,
    pointAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = element.value?.getBoundingClientRect() ?? {}
      return live.value.invert([clientX - left, clientY - top])
    },
    zoomBy: (factor) => behaviour.scaleBy(selection(), factor),
    keepInSight(point) {
      const [x, y] = live.value.apply(point)
      const isOut = x < 0 || y < 0 || x > width.value || y > height.value
      if (isOut && width.value > 0) behaviour.translateTo(selection(), ...point)
    },
  }
}

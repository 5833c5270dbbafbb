import { select } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom'
import { onMounted, onScopeDispose, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { useElementSize } from '@vueuse/core'
import type { FloorPlan, Point } from '@shared/model/floor-plans'

/** In pixels. */
const [MARGIN, LARGEST_CELL] = [16, 160]

/** By plan: where the GM had panned to, for when they come back from the journal or another screen. */
const leftAt = new Map<string, ZoomTransform>()

export interface Viewport {
  /** From the plan's units to pixels. */
  view: ShallowRef<ZoomTransform>
  pointAt(event: MouseEvent): Point
  fit(): void
  zoomBy(factor: number): void
  /** Pans, if it has to. */
  keepInSight(point: Point): void
}

/** The whole plan is in sight until the GM pans or zooms. The wheel zooms, and any button but the left always pans. */
export function useViewport(
  element: Readonly<Ref<HTMLElement | null>>,
  plan: () => FloorPlan,
  leftButtonPans: (event: Event) => boolean,
): Viewport {
  const view = shallowRef(zoomIdentity)
  const { width, height } = useElementSize(element)
  const { id } = plan()
  let isFitted = true

  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(4)
    .filter((event: MouseEvent) => event.type === 'wheel' || event.button > 0 || leftButtonPans(event))
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      view.value = transform
      if (sourceEvent) isFitted = false
    })
  const selection = (): ReturnType<typeof select<HTMLElement, unknown>> => select(element.value as HTMLElement)

  function fit(): void {
    const { width: across, height: down } = plan()
    const scale = Math.min((width.value - 2 * MARGIN) / across, (height.value - 2 * MARGIN) / down, LARGEST_CELL)
    if (scale <= 0) return
    const [x, y] = [(width.value - across * scale) / 2, (height.value - down * scale) / 2]
    behaviour.scaleExtent([scale / 2, LARGEST_CELL]).transform(selection(), zoomIdentity.translate(x, y).scale(scale))
    const earlier = leftAt.get(id)
    if (earlier) behaviour.transform(selection(), earlier)
    isFitted = !leftAt.delete(id)
  }

  onMounted(() => selection().call(behaviour).on('dblclick.zoom', null))
  onScopeDispose(() => isFitted || leftAt.set(id, view.value))
  watch([width, height], () => isFitted && fit())
  watch([() => plan().width, () => plan().height], fit)

  return {
    view,
    fit,
    pointAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = element.value?.getBoundingClientRect() ?? {}
      return view.value.invert([clientX - left, clientY - top])
    },
    zoomBy(factor) {
      behaviour.scaleBy(selection(), factor)
      isFitted = false
    },
    keepInSight(point) {
      const [x, y] = view.value.apply(point)
      if (isFitted) return
      if (x < 0 || y < 0 || x > width.value || y > height.value) behaviour.translateTo(selection(), ...point)
    },
  }
}

import { computed, onScopeDispose, ref, watch, watchEffect, type Ref } from 'vue'
import { useEventListener } from '@vueuse/core'
import type { Field, FormView } from '@shared/api/views'
import { pointSchema, type Point } from '@shared/model/floor-plans'
import { useApp } from '../../stores/app'
import { useFloor, type FormOnFloor } from '../floor/floor-store'
import { useRunSheet } from '../run-sheet/run-sheet-store'

/** Shows a form's drawings on the floor plan, and lets a click there answer its spot: the last one focused, or the first. */
export function useFloorLink(
  element: Ref<HTMLElement | null>,
  view: Ref<FormView | null>,
  fields: Ref<Field[]>,
  enter: (key: string, value: string) => void,
): void {
  const app = useApp()
  const floor = useFloor()
  const runSheet = useRunSheet()
  const focusedKey = ref('')
  const spots = computed(() => fields.value.filter((field) => field.kind === 'spot'))
  let own: FormOnFloor | null = null

  useEventListener(element, 'focusin', ({ target }) => (focusedKey.value = (target as HTMLInputElement).name))

  watchEffect(() => {
    const field = spots.value.find(({ key }) => key === focusedKey.value) ?? spots.value[0]
    const spot = field && {
      label: field.label,
      at: pointSchema.safeParse(field.value.split(',').map(parseFloat)).data ?? null,
      takesTokens: field.key === focusedKey.value || !fields.value.some(({ key }) => key === 'target'),
      answer: (at: Point) => enter(field.key, at.join(', ')),
    }
    floor.form = own = { drawings: view.value?.drawings ?? [], spot: spot ?? null }
  })
  onScopeDispose(() => floor.form === own && (floor.form = null))

  // In a narrow window the pane would cover the form.
  watch(
    () => spots.value.length > 0,
    (asks) => asks && !app.isNarrow && app.screen === 'table' && runSheet.bringUp('floor'),
  )
}

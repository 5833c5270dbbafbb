import { watch, type Ref } from 'vue'
import { useEventListener } from '@vueuse/core'
import { isFreeKey } from '../../ui/keyboard'
import type { Ground } from './board'

/** Keeps the keyboard on the token that the arrows should move: whoever is picked, or else whoever acts. */
export function useTokenFocus(
  element: Readonly<Ref<HTMLElement | null>>,
  ground: Ground,
  pickedId: Readonly<Ref<string | undefined>>,
): void {
  const tokens = (): SVGElement[] => [...(element.value?.querySelectorAll<SVGElement>('[data-token]') ?? [])]
  const focusedId = (): string | undefined => tokens().find((each) => each === document.activeElement)?.dataset.token

  function focus(id: string | null): void {
    const token = tokens().find(({ dataset }) => !id || dataset.token === id)
    ;(token ?? element.value)?.focus({ preventScroll: true })
  }

  // Up and down belong to the turn order.
  useEventListener('keydown', (event) => {
    const isSideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight'
    if (!isSideways || !isFreeKey(event) || event.target instanceof HTMLInputElement) return
    event.preventDefault()
    focus(pickedId.value ?? ground.fight.activeId)
  })

  watch(
    () => ground.fight.activeId,
    (id) => id && focusedId() && focus(id),
    { flush: 'post' },
  )

  // Before a token that is taken off leaves the page, and takes the focus with it.
  watch(
    () => ground.floor.tokens,
    (placed) => {
      const id = focusedId()
      if (id && !placed[id]) element.value?.focus()
    },
  )
}

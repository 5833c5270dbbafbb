import { inject, type InjectionKey, type Ref } from 'vue'
import type { BalancesView, SheetView } from '@shared/api/views'
import type { Character } from '@shared/model/records'

export interface SheetContext {
  character: Readonly<Ref<Character>>
  view: Readonly<Ref<SheetView | null>>
  balances: Readonly<Ref<BalancesView | null>>
}

export const SHEET: InjectionKey<SheetContext> = Symbol('sheet')

/** The character whose sheet this component is part of. */
export function useSheet(): SheetContext {
  const context = inject(SHEET)
  if (!context) throw new Error('This component belongs inside a character sheet.')
  return context
}

/** One editable field of each item in an `ItemTable`. Its control follows from its value's type. */
export interface Column {
  /** The field's key, or a dotted path to it. */
  key: string
  label: string
  /** In pixels. Columns without one share what is left. */
  width?: number
  options?: Record<string, string>
  placeholder?: string
  /** Kept off the row, in the details that open beneath it. */
  more?: boolean
  /** For a field that means nothing to some items. */
  applies?(item: never): boolean
}

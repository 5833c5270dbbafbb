import { ATTRIBUTES, sheetSchema, type Sheet } from '@shared/systems/gurps/sheet'
import type { Form } from '../../core/form'
import type { GurpsPlay } from '../kit'

export function askQuickSheet(_play: GurpsPlay, form: Form): Sheet {
  const scores = Object.entries(ATTRIBUTES).map(([key, label]) => [
    key,
    form.number(key, label, { initial: 10, min: 1, max: 999 }),
  ])
  return sheetSchema.parse({ attributes: Object.fromEntries(scores) })
}

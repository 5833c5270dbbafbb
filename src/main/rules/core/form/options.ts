import type { Option } from '@shared/api/views'
import { toldApart } from '@shared/model/told-apart'

function nameOf({ label, item }: Option & { item?: unknown }): string {
  const name = (item as { name?: unknown } | null | undefined)?.name
  return typeof name === 'string' && label.includes(name) ? name : label
}

/** Choices as the GM sees them, with twins told apart. `known` has names by id that must read the same in every list. */
export function optionsOf(choices: (Option & { item?: unknown })[], known: ReadonlyMap<string, string>): Option[] {
  const names = toldApart(choices.map((choice) => ({ id: choice.value, name: nameOf(choice) })))
  return choices.map((choice) => {
    const { value, label, disabled } = choice
    const name = nameOf(choice)
    const distinct = known.get(value)?.startsWith(name) ? known.get(value) : names.get(value)
    return { value, label: label.replace(name, () => distinct ?? name), ...(disabled && { disabled }) }
  })
}

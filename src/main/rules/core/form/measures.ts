import type { Field } from '@shared/api/views'
import { sameJson } from '@shared/model/same-json'
import type { Json } from '@shared/model/schema'

interface Measure {
  value: Json
  isPlain: boolean
}

function inWords(field: Field, value: Json): string {
  if (field.kind === 'toggle') return value ? 'yes' : 'no'
  if (!('options' in field)) return String(value)
  const labels = field.options.filter((each) => [value].flat().includes(each.value)).map(({ label }) => label)
  return labels.join(', ') || 'none'
}

function isKept({ kind, value }: Field, measure: Measure): boolean {
  if (kind === 'number') return Number(value) === measure.value
  if (kind !== 'many') return sameJson(value, measure.value)
  return sameJson([...value].sort(), [...(measure.value as string[])].sort())
}

/** What the floor plan says of a form's fields. Each starts there, and says so; the GM may answer otherwise. */
export class FormMeasures {
  private readonly byKey = new Map<string, Measure>()
  /** For the journal: what each field that matters was given. */
  readonly told: string[] = []

  constructor(private readonly carried: Map<string, Json>) {}

  /** An answer that the GM gave earlier lasts for as long as the plan still says what it overrode. */
  take(key: string, value: Json, isPlain: boolean): void {
    const earlier = `${key}.measured`
    if (!sameJson(this.carried.get(earlier), value)) this.carried.delete(key)
    this.carried.set(earlier, value)
    this.byKey.set(key, { value, isPlain })
  }

  valueOf(key: string): Json | undefined {
    return this.byKey.get(key)?.value
  }

  /** Says on a field where its answer came from. Returns whether it then has to be in sight. */
  describe(field: Field): boolean {
    const measure = this.byKey.get(field.key)
    if (!measure || (measure.isPlain && isKept(field, measure))) return false
    const [found, answer] = [inWords(field, measure.value), `${field.label}: ${inWords(field, field.value)}`]
    field.hint = isKept(field, measure) ? 'From the floor plan' : `The floor plan has ${found}`
    this.told.push(isKept(field, measure) ? answer : `${answer}, by the GM in place of ${found}`)
    return true
  }
}

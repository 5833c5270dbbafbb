import { sum } from '@shared/numbers'
import { plural } from '@shared/text'
import { atLeast, atMost, becomes, dividedBy, explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import { score } from '../character/scores'
import {
  canBeRevived,
  crippledParts,
  healFp,
  healHp,
  liftCrippling,
  revive,
  woundedLocations,
  type BodyPart,
} from '../injury/recovery'
import type { GurpsCharacter, GurpsPlay, PointUse } from '../kit'
import { POINT_SPENDING } from './state'

/** Asks how many points go on healing. Each is worth a quarter of the maximum. */
function askHealing(
  play: GurpsPlay,
  form: Form,
  character: GurpsCharacter,
  pool: 'hp' | 'fp',
  lost: number,
): { cost: number; amount: number } {
  const name = pool.toUpperCase()
  const quarter = dividedBy(explain(term(`Maximum ${name}`, score(play, character, pool).value)), 4, POINT_SPENDING)
  const each = atLeast(quarter, 1, POINT_SPENDING)
  const most = Math.ceil(lost / each.value)
  const cost = form.number('points', 'Points', { min: 1, max: most, tooMany: `${most} would heal it all.` })
  const bought = becomes(each, each.value * cost, `× ${plural(cost, 'point')}`, POINT_SPENDING)
  return { cost, amount: form.show(`${name} restored`, atMost(bought, lost, `Only ${lost} to heal`)) }
}

const wakeUp: PointUse = {
  id: 'wake',
  label: 'Come back to consciousness',
  button: 'Wake',
  ask: (play, _form, character) => ({ what: 'Came round', cost: 1, effect: () => revive(play, character) }),
}

function uncripple({ location, label }: BodyPart): PointUse {
  const part = label.toLowerCase()
  return {
    id: `uncripple-${location}`,
    label: `Buy off the crippled ${part}`,
    button: 'Uncripple',
    ask: (play, _form, character) => ({
      what: `Bought off a crippled ${part}`,
      cost: 1,
      effect: () => liftCrippling(play, character, location),
    }),
  }
}

const healWound: PointUse = {
  id: 'hp',
  label: 'Heal a quarter of HP',
  button: 'Second wind',
  ask(play, form, character) {
    const wounds = woundedLocations(character)
    const isSound = ({ location }: BodyPart): boolean => !character.status.crippled[location]
    const choices = wounds.map((item) => ({ value: item.location, label: `${item.label} (${item.injury} HP)`, item }))
    const part = form.choice('location', 'Wound', choices, { initial: wounds.find(isSound)?.location })
    if (!isSound(part))
      play.raiseObjection(`The crippled ${part.label.toLowerCase()} must be bought off first.`, POINT_SPENDING)
    const reached = play.rules.keepsWoundsApart ? [part] : wounds.filter((each) => each === part || isSound(each))
    const { cost, amount } = askHealing(play, form, character, 'hp', sum(reached.map(({ injury }) => injury)))
    const effect = (): void => {
      // One location at a time, so that nothing spills over into a crippled one.
      let left = amount
      for (const { location, injury } of new Set([part, ...reached])) {
        if (left > 0) left -= healHp(play, character, Math.min(left, injury), location)
      }
    }
    return { what: `Healed ${amount} HP`, cost, effect }
  },
}

const restoreFatigue: PointUse = {
  id: 'fp',
  label: 'Restore a quarter of FP',
  ask(play, form, character) {
    const { cost, amount } = askHealing(play, form, character, 'fp', character.status.fatigue)
    return { what: `Restored ${amount} FP`, cost, effect: () => healFp(play, character, amount) }
  },
}

/** Only what would change something, the most pressing first. */
export function woundUses(_play: GurpsPlay, character: GurpsCharacter): PointUse[] {
  return [
    ...(canBeRevived(character) ? [wakeUp] : []),
    ...crippledParts(character).map(uncripple),
    ...(woundedLocations(character).length > 0 ? [healWound] : []),
    ...(character.status.fatigue > 0 ? [restoreFatigue] : []),
  ].map((use) => ({ ...use, mends: true }))
}

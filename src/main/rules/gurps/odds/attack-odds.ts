import type { Forecast } from '@shared/api/views'
import type { Form } from '../../core/form'
import { Outcomes } from '../../core/odds'
import { rehearse } from '../../core/rehearse'
import type { Attack, UnrolledAttack } from '../combat/attack'
import { defencesAgainst } from '../combat/defences'
import { defend, hitsAvoided } from '../combat/defend'
import { hitCount } from '../combat/new-attack'
import { optionsFor, rolledAttack } from '../combat/resolve'
import type { Defence } from '../combat/slots'
import { judge, possibleRolls, successChances, type SuccessRoll, type SuccessTest } from '../dice/success-roll'
import type { GurpsPlay } from '../kit'
import { howInjuryCounts } from './damage-odds'
import { Harm, inOrder, keyOf, remembered, type Hit } from './harm'

/** The attacks on one target that a single roll makes. The first is always there, even as a miss. */
export type Volley = (roll: SuccessRoll) => [Attack, ...Attack[]]

interface Landing {
  hits: Hit[]
  chance: number
}

function askDefence(play: GurpsPlay, form: Form, attack: Attack): Defence | null {
  const choices = defencesAgainst(play, attack).map((item) => ({ value: item.id, label: item.label, item }))
  if (choices.length === 0) return null
  return form.choice<Defence | null>('odds.defence', 'Defence', [
    ...choices,
    { value: 'none', label: 'None', item: null },
  ])
}

/** Both happen, independently. */
function together(firsts: Landing[], seconds: Landing[]): Landing[] {
  const landings = new Map<string, Landing>()
  for (const first of firsts)
    for (const second of seconds) {
      const hits = inOrder([...first.hits, ...second.hits])
      remembered(landings, keyOf(hits), () => ({ hits, chance: 0 })).chance += first.chance * second.chance
    }
  return [...landings.values()]
}

/**
 * The form's last roll, through one defence against each attack and then the armour. The GM is taken to allow the roll's
 * usual option. Null for a volley too mixed to work out.
 */
export function volleyOdds(play: GurpsPlay, form: Form, title: string, volley: Volley): Forecast | null {
  const [plain] = volley(judge({ total: 10, faces: [] }, 10))
  const target = play.character(plain.targetId)
  const defence = askDefence(play, form, plain)
  const tests = new Map<string, SuccessTest>()
  const defenceTest = (attack: Attack): SuccessTest =>
    remembered(
      tests,
      JSON.stringify([attack.kind, attack.arc, attack.defenceTerms]),
      () =>
        rehearse(
          play,
          defend,
          { attack, tried: null, acrobatics: null },
          { defence: defence?.id ?? null },
        ) as SuccessTest,
    )
  const harm = new Harm(play, target, plain.type === 'fat')
  const pastDefence = (attack: Attack): Landing[] => {
    const isCritical = attack.roll.success && attack.roll.critical
    const hits = harm.hitsOf(attack, isCritical)
    if (!defence || isCritical) return [{ hits, chance: 1 }]
    return possibleRolls(defenceTest(attack)).map(({ roll, chance }) => ({
      hits: hits.slice(0, hits.length - hitsAvoided(defence, roll, hits.length)),
      chance,
    }))
  }

  const results = possibleRolls(form.tests.at(-1)).map(({ roll, chance }) => {
    const [first, ...others] = volley(roll)
    const attacks = [{ ...first, ...optionsFor(play, first).find(({ usual }) => usual)?.changes }, ...others]
    return { attacks: attacks.filter(({ hits }) => hits.length > 0), chance }
  })
  const isShared = results.some(({ attacks }) => attacks.length > 1)
  const isTractable = (attacks: Attack[]): boolean =>
    harm.canTally(attacks.flatMap((attack) => harm.hitsOf(attack))) &&
    attacks.every(
      (attack) =>
        (attack.type === 'fat') === (plain.type === 'fat') &&
        (!defence || defencesAgainst(play, attack).some(({ id }) => id === defence.id)),
    )
  if (isShared && !results.every(({ attacks }) => isTractable(attacks))) return null

  const outcomes = new Outcomes(['Miss', 'Defended', ...harm.bands.labels])
  for (const { attacks, chance } of results)
    for (const landing of attacks.map(pastDefence).reduce(together, [{ hits: [], chance }]))
      if (landing.hits.length > 0) harm.tally(outcomes, landing.hits, landing.chance)
      else outcomes.add(attacks.length > 0 ? 'Defended' : 'Miss', landing.chance)

  const means = defence && `${defence.label} ${defenceTest(plain).level}`
  const defends = isShared
    ? `meets each shooter’s hits with ${means}, leaving out that a wound may lower it part-way`
    : `defends once, with ${means}`
  const assumes = `${target.name} ${means ? defends : 'does not defend'}. ${howInjuryCounts(harm)}`
  return { title, assumes, bars: outcomes.bars }
}

/** One blow, shot or burst. */
export function attackOdds(play: GurpsPlay, form: Form, attack: UnrolledAttack): Forecast | null {
  if (attack.close) return landingOdds(play, form, attack)
  return volleyOdds(play, form, attack.shots > 1 ? 'This burst' : 'This attack', (roll) => [
    rolledAttack(play, attack, roll, hitCount(play, attack, roll.margin)),
  ])
}

/** An attack that does no damage of its own, such as a grapple. */
export function landingOdds(play: GurpsPlay, form: Form, unrolled: UnrolledAttack): Forecast {
  const attack = rolledAttack(play, unrolled, judge({ total: 10, faces: [] }, 10), 1)
  const defence = askDefence(play, form, attack)
  const test =
    defence &&
    (rehearse(play, defend, { attack, tried: null, acrobatics: null }, { defence: defence.id }) as SuccessTest)
  const stopped = test ? successChances(test.level, test.edges).success : 0
  const outcomes = new Outcomes(['Miss', 'Defended', 'Lands'])
  for (const { roll, chance } of possibleRolls(form.tests.at(-1))) {
    const defended = roll.success && !roll.critical ? chance * stopped : 0
    outcomes.add('Defended', defended)
    outcomes.add(roll.success ? 'Lands' : 'Miss', chance - defended)
  }
  const { name } = play.character(attack.targetId)
  const assumes = `${name} ${defence && test ? `defends once, with ${defence.label} ${test.level}` : 'does not defend'}.`
  return { title: 'This attack', assumes, bars: outcomes.bars }
}

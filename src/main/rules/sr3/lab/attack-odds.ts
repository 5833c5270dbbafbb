import { LEVELS } from '@shared/systems/sr3/weapons'
import type { Forecast } from '@shared/views'
import type { DiceTest } from '../../core/dice'
import type { Form } from '../../core/form'
import { eachCount, Outcomes, type Chances } from '../../core/odds'
import { chancesOf, rehearse } from '../../core/rehearse'
import { isVehicle } from '../character/attributes'
import { poolLeft } from '../character/pools'
import { LEVEL_NAMES } from '../character/wounds'
import { damageAgainst, type Damage } from '../combat/damage'
import { dodge, mayDodge, netSuccesses, poolDenied, soak } from '../combat/defence'
import { staged, type Hit } from '../combat/hit'
import { fightingPool } from '../combat/melee-modifiers'
import type { Sr3Play } from '../kit'

const NO_DAMAGE = 'No damage'

function woundLabels(): string[] {
  return [NO_DAMAGE, ...LEVELS.map((level) => LEVEL_NAMES[level])]
}

/** Asks how many pool dice the target is taken to put into each test, out of one pool. */
function askPools(play: Sr3Play, form: Form, hit: Hit, first: string | null): { first: number; soak: number } {
  const target = play.character(hit.targetId)
  const hasPool = !isVehicle(target) && !poolDenied(play, target, hit.attackerId)
  const left = hasPool ? poolLeft(play, target, fightingPool(target)).value : 0
  if (left === 0) return { first: 0, soak: 0 }
  const dice = first ? form.number('odds.defence', first, { max: left, hint: `${left} in the pool` }) : 0
  return { first: dice, soak: form.number('odds.soak', 'Pool to resist', { max: left - dice }) }
}

function addWounds(
  play: Sr3Play,
  outcomes: Outcomes,
  hit: Hit,
  damage: Damage,
  resisting: Chances,
  chance: number,
): void {
  eachCount(resisting, (resisted, resistChance) => {
    const wound = damage.harmless ? null : staged(damage.level, netSuccesses(play, hit, resisted).value)
    outcomes.add(wound ? LEVEL_NAMES[wound] : NO_DAMAGE, chance * resistChance)
  })
}

function resistingText(test: DiceTest<unknown> | null): string {
  return test ? `resists with ${test.summary}` : 'cannot be hurt by it'
}

/** One shot or burst, through the dodge and the damage resistance test. */
export function shotOdds(play: Sr3Play, form: Form, hit: Hit, attack: Chances): Forecast {
  const target = play.character(hit.targetId)
  const pools = askPools(play, form, hit, mayDodge(play, hit) ? 'Pool to dodge' : null)
  const dodgeTest = pools.first > 0 ? rehearse(play, dodge, hit, { pool: pools.first }) : null
  const soakTest = rehearse(play, soak, hit, { pool: pools.soak })
  const [dodging, resisting] = [chancesOf(dodgeTest), chancesOf(soakTest)]

  const outcomes = new Outcomes(['Miss', 'Dodged', ...woundLabels()])
  // From here on, only what the dodge leaves of the successes matters.
  const margins: Chances = attack.map(() => 0)
  eachCount(attack, (successes, chance) => {
    if (successes === 0) return outcomes.add('Miss', chance)
    eachCount(dodging, (dodged, dodgeChance) => {
      if (dodged > successes) outcomes.add('Dodged', chance * dodgeChance)
      else margins[successes - dodged] = (margins[successes - dodged] ?? 0) + chance * dodgeChance
    })
  })
  const damage = damageAgainst(hit, target)
  eachCount(margins, (successes, chance) => addWounds(play, outcomes, { ...hit, successes }, damage, resisting, chance))

  const dodges = dodgeTest ? `dodges with ${dodgeTest.summary}` : 'does not dodge'
  return {
    title: hit.rounds > 1 ? 'This burst' : 'This shot',
    assumes: `${target.name} ${dodges}, and ${resistingText(soakTest)}.`,
    bars: outcomes.bars,
  }
}

interface Exchange {
  /** The attacker's, if it lands with no net successes. */
  blow: Hit
  subdues: boolean
  attack: Chances
  /** Null for a target who cannot fight back. */
  defenceWith: ((pool: number) => DiceTest<unknown> | null) | null
}

/** One exchange of blows, through the defender's damage resistance test. */
export function meleeOdds(play: Sr3Play, form: Form, { blow, subdues, attack, defenceWith }: Exchange): Forecast {
  const target = play.character(blow.targetId)
  const pools = askPools(play, form, blow, defenceWith && 'Pool to fight back')
  const defenceTest = defenceWith?.(pools.first)
  const defending = chancesOf(defenceTest)

  const outcomes = new Outcomes(['Foe wins', 'Neither lands', 'Hold won', ...woundLabels()])
  const nets: Chances = attack.map(() => 0)
  eachCount(attack, (successes, attackChance) =>
    eachCount(defending, (defended, defenceChance) => {
      const chance = attackChance * defenceChance
      if (successes + defended === 0) outcomes.add('Neither lands', chance)
      else if (defended > successes) outcomes.add('Foe wins', chance)
      else if (subdues) outcomes.add('Hold won', chance)
      else nets[successes - defended] = (nets[successes - defended] ?? 0) + chance
    }),
  )
  // Net successes past Deadly raise the Power, and so the test that resists it.
  const soakTestOf = (hit: Hit): DiceTest<unknown> | null => rehearse(play, soak, hit, { pool: pools.soak })
  eachCount(nets, (successes, chance) => {
    const hit = { ...blow, successes }
    addWounds(play, outcomes, hit, damageAgainst(hit, target), chancesOf(soakTestOf(hit)), chance)
  })

  const fights = defenceTest ? `fights back with ${defenceTest.summary}` : 'does not fight back'
  const resists = subdues ? '' : `, and ${resistingText(soakTestOf(blow))}`
  return { title: 'This exchange', assumes: `${target.name} ${fights}${resists}.`, bars: outcomes.bars }
}

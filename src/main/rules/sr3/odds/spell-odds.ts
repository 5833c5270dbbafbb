import type { Forecast } from '@shared/api/views'
import { sum } from '@shared/numbers'
import { LEVELS } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import type { Form } from '../../core/form'
import { eachCount, Outcomes, type Chances } from '../../core/odds'
import { chancesOf, rehearse } from '../../core/rehearse'
import { LEVEL_NAMES } from '../character/wounds'
import { successChances } from '../dice/success-test'
import type { Sr3Play } from '../kit'
import { defenceDiceLeft, defendersOf } from '../magic/spell-defence'
import { isDamaging, netOfSpell, resistSpell, spellHit, woundOf, type Casting } from '../magic/spell-effect'
import { shotOdds, type Stray } from './attack-odds'

const TITLE = 'This spell'

/** The successes that are left once everyone who protects the target has rolled all their dice. */
function pastSpellDefence(
  play: Sr3Play,
  { casterId, spell }: Casting,
  targetId: string,
  cast: Chances,
): { rolled: Chances; defended: string } {
  const dice = sum(defendersOf(play, casterId, [play.character(targetId)]).map(defenceDiceLeft))
  if (dice === 0) return { rolled: cast, defended: '' }
  const rolled = cast.map(() => 0)
  eachCount(cast, (successes, chance) =>
    eachCount(successChances(dice, spell.force), (cancelled, other) => {
      const left = Math.max(0, successes - cancelled)
      rolled[left] = (rolled[left] ?? 0) + chance * other
    }),
  )
  return { rolled, defended: `Spell defence rolls ${plural(dice, 'die', 'dice')}. ` }
}

/** A spell at one target. Null where it neither hurts nor is resisted, so that the casting's own odds say it all. */
export function spellOdds(
  play: Sr3Play,
  form: Form,
  casting: Casting,
  resists: boolean,
  cast: Chances,
  stray?: Stray,
): Forecast | null {
  const { spell, targetId } = casting
  if (!targetId || !(resists || isDamaging(spell))) return null
  const { rolled, defended } = pastSpellDefence(play, casting, targetId, cast)
  if (spell.kind === 'elemental') {
    const odds = shotOdds(play, form, spellHit(casting, targetId), rolled, stray)
    return { ...odds, title: TITLE, assumes: defended + odds.assumes }
  }
  const test = resists ? rehearse(play, resistSpell, { ...casting, targetId }) : null
  const resisting = chancesOf(test)
  const outcomes = new Outcomes(['Fails', 'Resisted', ...LEVELS.map((level) => LEVEL_NAMES[level])])
  eachCount(rolled, (successes, chance) => {
    if (successes === 0) return outcomes.add('Fails', chance)
    eachCount(resisting, (resisted, resistChance) => {
      const net = resists
        ? netOfSpell(play, { ...casting, successes }, play.character(targetId), resisted).value
        : successes
      const wound = isDamaging(spell) && woundOf(play, { ...casting, successes: net }, targetId, net)
      const effect = wound ? LEVEL_NAMES[wound] : isDamaging(spell) ? 'No damage' : 'Takes effect'
      outcomes.add(net > 0 ? effect : 'Resisted', chance * resistChance)
    })
  })
  const assumes = `${defended}${play.character(targetId).name} ${test ? `resists with ${test.summary}` : 'does not resist'}.`
  return { title: TITLE, assumes, bars: outcomes.bars }
}

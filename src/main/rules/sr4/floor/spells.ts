// A spell's line of sight and its area, on the floor plan.
import { distance } from '@shared/floor/grid'
import { canSee, sightOf } from '@shared/floor/walls'
import { isCombatSpell } from '@shared/systems/sr4/sheet'
import { askAimPoint } from '../../campaign/floor/areas'
import { foundBy } from '../../campaign/floor/ground'
import { groundOf, measure } from '../../campaign/floor/measure'
import type { MaybeTerm } from '../../core/explain'
import { named, type Form } from '../../core/form'
import { conditionOf } from '../character/wounds'
import { askCover, coverTerms } from '../combat/cover'
import { damageCode } from '../combat/damage-code'
import type { Sr4Character, Sr4Play } from '../kit'
import { isResisted, type Casting } from '../magic/landing'
import { drawLineOfFire } from './line-of-fire'

function askOutOfSight(play: Sr4Play, form: Form, caster: Sr4Character, what: string, isBlocked: boolean): void {
  if (!isBlocked) return
  form.measured('unseen', true)
  if (form.toggle('unseen', 'Out of sight')) play.raiseObjection(`${caster.name} cannot see ${what}.`)
}

/** For a spell at one target. Returns what cover takes from the dice of one that flies like a shot. */
export function askLineOfSight(
  play: Sr4Play,
  form: Form,
  { caster, spell }: Casting,
  target: Sr4Character,
): MaybeTerm[] {
  const seen = target.id !== caster.id && measure(play, caster, target)
  if (!seen) return []
  drawLineOfFire(form, seen)
  askOutOfSight(play, form, caster, target.name, seen.isBlocked)
  if (spell.kind !== 'indirect' || play.rules.edition.coverChanges !== 'attack') return []
  return coverTerms(play, target, askCover(form, target, seen).cover, 'attack')
}

/**
 * Everyone whom an area spell catches, within Force metres of its target or of a spot. An indirect spell spreads from
 * there until it meets a wall; any other takes only those whom the caster can see.
 */
export function askArea(
  play: Sr4Play,
  form: Form,
  { caster, spell, force }: Casting,
  target: Sr4Character,
  reached: Sr4Character[],
): Sr4Character[] {
  const aim = askAimPoint(play, form, caster, target)
  const obstacles = groundOf(play)?.obstacles
  const always = aim?.isSpot ? [] : [target]
  const mayBeCaught = !isResisted(spell) || isCombatSpell(spell) ? [caster, ...reached] : reached
  const others = mayBeCaught.filter(({ id }) => id !== always[0]?.id)
  if (aim && obstacles) {
    askOutOfSight(play, form, caster, aim.isSpot ? 'that spot' : target.name, aim.isBlocked)
    form.drawings.push({ kind: 'circle', at: aim.at, radius: force, tone: 'warn' })
    const caught = [...always, ...others].filter((each) => {
      const at = foundBy(play, caster, each)?.at
      if (!at || distance('square', aim.at, at) > force) return false
      const isSafe =
        spell.kind === 'indirect' ? !canSee(obstacles, aim.at, at) : sightOf(obstacles, aim.from, at).isBlocked
      const label = isSafe ? 'Behind a wall' : isCombatSpell(spell) ? damageCode(force, spell.damage) : 'Caught'
      form.drawings.push({ kind: 'mark', at, label, tone: isSafe ? 'good' : 'bad' })
      return !isSafe && others.includes(each) && conditionOf(play, each) !== 'Dead'
    })
    form.measured(
      'area',
      caught.map(({ id }) => id),
      caught.length === 0,
    )
  }
  const label = `${always.length > 0 ? 'Also caught' : 'Caught'}: within Force metres`
  return [...always, ...(others.length > 0 ? form.many('area', label, named(others)) : [])]
}

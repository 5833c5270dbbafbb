import type { Term } from '@shared/model/explanation'
import type { Attack } from '@shared/systems/sr4/attack'
import { VISIBILITIES, type Visibility } from '@shared/systems/sr4/fight'
import { VISIONS, type Vision } from '@shared/systems/sr4/items'
import type { Metatype } from '@shared/systems/sr4/sheet'
import type { Weapon } from '@shared/systems/sr4/weapons'
import type { Measured } from '../../campaign/floor/measure'
import { bodiesIn } from '../../campaign/targets'
import { isInMovingVehicle } from '../../campaign/vehicles/crew'
import { explain, skipped, term, type MaybeTerm } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import { ruled } from '../../effects/ruled'
import { has } from '../character/conditions'
import { hasFeature, stepsOf } from '../character/effects'
import { measureBarrier, measureSpread } from '../floor/line-of-fire'
import { askInMelee } from '../floor/reach'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { DEFENCE_DICE, RANGED, SHOT_DICE } from '../numbers/combat'
import { figureTerm } from '../numbers/figures'
import { askBarrier } from './barriers'
import { askCover, askFromCover, coverTerms, type Cover } from './cover'
import { offHandTerm } from './hands'
import { firesPellets, handlingOf } from './ranged-weapons'

const VISIBILITY_DICE: Record<Visibility, Record<Vision | 'normal', number>> = {
  clear: { normal: 0, lowLight: 0, thermographic: 0, ultrasound: 0 },
  'full-dark': { normal: -6, lowLight: -6, thermographic: -3, ultrasound: -3 },
  'partial-light': { normal: -2, lowLight: 0, thermographic: -2, ultrasound: -1 },
  glare: { normal: -1, lowLight: -1, thermographic: -1, ultrasound: 0 },
  'light-fog': { normal: -2, lowLight: -1, thermographic: 0, ultrasound: -1 },
  'heavy-fog': { normal: -4, lowLight: -2, thermographic: -2, ultrasound: -2 },
  'thermal-smoke': { normal: -4, lowLight: -2, thermographic: -6, ultrasound: -2 },
}

const INBORN_VISION: Partial<Record<Metatype, Vision>> = {
  ork: 'lowLight',
  elf: 'lowLight',
  dwarf: 'thermographic',
  troll: 'thermographic',
}

/** By whichever of the character's kinds of vision does best. */
function usualVisibility(play: Sr4Play, shooter: Sr4Character, visibility: Visibility): Term {
  const dice = VISIBILITY_DICE[visibility]
  const [best] = (Object.keys(VISIONS) as Vision[])
    .filter((vision) => hasFeature(play, shooter, vision) || INBORN_VISION[shooter.sheet.metatype] === vision)
    .sort((a, b) => dice[b] - dice[a])
  if (!best || dice[best] <= dice.normal) return term(VISIBILITIES[visibility], dice.normal)
  const label = `${VISIBILITIES[visibility]} (${VISIONS[best].toLowerCase()})`
  return dice[best] === 0 ? skipped(label, dice.normal) : term(label, dice[best])
}

function visibilityTerms(play: Sr4Play, shooter: Sr4Character, visibility: Visibility): Term[] {
  const published = explain(usualVisibility(play, shooter, visibility))
  return stepsOf(ruled(play, RANGED.visibility, shooter, published, { values: { visibility } }))
}

export interface Situation {
  attack: MaybeTerm[]
  defence: Term[]
  visibility: Visibility
  /** What the target is left with, or null where the floor plan gave the cover. */
  cover: Cover | null
  /** What a shotgun's spread takes from the DV and the defence, and adds to the AP. */
  spread: number
  alsoCaught: Sr4Character[]
  barrier: Attack['barrier']
}

/** `most` is how many it catches beside the target, and `width` how many metres it covers there. */
const SPREADS = [
  { value: 'narrow', label: 'Narrow', loss: 0, most: 0, width: 0 },
  { value: 'medium', label: 'Medium', loss: 2, most: 1, width: 3 },
  { value: 'wide', label: 'Wide', loss: 4, most: 2, width: 5 },
] as const

function askAlsoCaught(form: Form, others: Sr4Character[], most: number): Sr4Character[] {
  if (most === 0 || others.length === 0) return []
  const caught = form.many('beside', 'Also caught, beside the target', named(others))
  if (caught.length > most) form.reject('beside', `This spread catches ${most} more at most.`)
  return caught
}

/** The modifiers that the two characters' conditions give, and the few that only the GM knows. */
export function askSituation(
  play: Sr4Play,
  form: Form,
  shooter: Sr4Character,
  target: Sr4Character,
  weapon: Weapon,
  { seen, isSpot, aimedId }: { seen: Measured<Sr4> | null; isSpot: boolean; aimedId: string },
): Situation {
  const { cover, isDeclared } = isSpot ? ({ cover: 'none', isDeclared: false } as const) : askCover(form, target, seen)
  const fromCover = askFromCover(form, shooter, seen)
  const inMelee = askInMelee(play, form, shooter)
  const visibility = form.choice('visibility', 'Visibility', labelled(VISIBILITIES), {
    initial: play.encounter?.fight.visibility,
  })
  const spreads = SPREADS.map((item) => ({ value: item.value, label: item.label, item }))
  const spread = firesPellets(weapon) ? form.choice('spread', 'Spread', spreads) : SPREADS[0]
  const bystanders = spread.most > 0 ? bodiesIn(play).filter(({ id }) => id !== shooter.id && id !== target.id) : []
  if (seen && spread.most > 0) measureSpread(play, form, seen, target, spread)
  const alsoCaught = askAlsoCaught(form, bystanders, spread.most)
  const offHand = !shooter.sheet.vehicle && form.toggle('offHand', 'Off hand')
  const { blast } = handlingOf(weapon)
  if (seen && !blast) measureBarrier(play, form, seen)
  const through = blast ? null : askBarrier(play, form)
  const hides = blast ? !!seen?.isBlocked : !!through?.hides
  if (seen) form.measured('blind', hides, !hides)
  const blind = form.toggle('blind', 'Blind fire', { initial: hides })
  const otherTargets = new Set(play.combatant(shooter.id)?.state.phase.targetIds.filter((id) => id !== aimedId))
  const dice = (key: keyof typeof SHOT_DICE, times = 1): Term => figureTerm(play, shooter, SHOT_DICE[key], times)
  return {
    visibility,
    cover: isDeclared ? cover : null,
    spread: spread.loss,
    alsoCaught,
    barrier: through?.barrier ?? null,
    attack: [
      ...(blind ? [dice('blind')] : visibilityTerms(play, shooter, visibility)),
      ...coverTerms(play, target, cover, 'attack'),
      has(shooter, 'running') && dice('running'),
      inMelee && dice('melee'),
      (has(shooter, 'in-vehicle') || isInMovingVehicle(play, shooter)) && dice('vehicle'),
      fromCover && dice('fromCover'),
      offHand && offHandTerm(play, shooter, SHOT_DICE.offHand),
      dice('furtherTarget', otherTargets.size),
    ],
    defence: [
      ...coverTerms(play, target, cover, 'defence'),
      term(`Shot spread ${spread.value}`, 0 - spread.loss),
      figureTerm(play, target, DEFENCE_DICE.area, handlingOf(weapon).blast ? 1 : 0),
    ],
  }
}

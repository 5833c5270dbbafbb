import type { Term } from '@shared/model/explanation'
import type { Spell } from '@shared/systems/sr3/magic'
import type { Level } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { keepingTime } from '../../campaign/fighters'
import { atMost, becomes, explain, term } from '../../core/explain'
import { Form, named } from '../../core/form'
import { ruled } from '../../effects/ruled'
import { essence } from '../character/attributes'
import { LEVEL_NAMES } from '../character/wounds'
import { levelNumber } from '../combat/hit'
import { objectIfOutOfReach } from '../floor/reach'
import { canHeal, healBoxes, physicalLevel } from '../healing/wound-levels'
import type { Sr3Character, Sr3Play } from '../kit'
import { SPELL_NUMBERS } from '../numbers/magic'
import { DERIVED } from '../numbers/sheet'
import { spellValues } from './spell-values'
import { drop, sustain } from './sustaining'
const BASE_TN = 10
const TURNS: Record<Level, number> = { L: 5, M: 10, S: 15, D: 20 }

function healableBoxes({ status }: Sr3Character): number {
  return Math.max(0, status.physical - status.drainBoxes)
}

const isMendable = (play: Sr3Play, patient: Sr3Character): boolean =>
  canHeal(play, patient) && healableBoxes(patient) > 0

/** Asks whom to heal, starting on the worst hurt of the caster's side, and gives the target number. */
export function askPatient(play: Sr3Play, form: Form, caster: Sr3Character): { target: Sr3Character; terms: Term[] } {
  const side = ({ kind }: Sr3Character): number => Number(kind === caster.kind)
  const hurt = play.present
    .filter((each) => isMendable(play, each))
    .sort((a, b) => side(b) - side(a) || b.status.physical - a.status.physical)
  // With nobody to heal, the form stays whole, so that another spell can be picked.
  const target = form.choice('target', 'Patient', named(hurt.length > 0 ? hurt : [caster]), {
    mustChoose: hurt.length > 0 && !hurt.some(side) && 'Nobody on the caster’s side is wounded.',
  })
  if (hurt.length === 0)
    form.reject('target', 'Nobody has a wound that a spell can heal. It heals neither Stun nor drain.')
  else if (target.status.physical <= target.status.spellTreatedBoxes)
    play.raiseObjection(`A spell has already worked on ${target.name}’s wounds.`)
  objectIfOutOfReach(play, caster, target)
  const left = Math.max(0, Math.floor(essence(play, target).value))
  return {
    target,
    terms: [term('Healing spell', BASE_TN), { ...term(`${target.name}’s Essence`, -left), name: DERIVED.essence.name }],
  }
}

function mend(play: Sr3Play, patient: Sr3Character, boxes: number): void {
  healBoxes(play, patient, 'physical', Math.min(boxes, healableBoxes(patient)))
}

/** A box for each success, up to the Force. Spare successes divide the turns that it takes in a fight. Returns what came of it. */
export function healWith(
  play: Sr3Play,
  caster: Sr3Character,
  patient: Sr3Character,
  spell: Spell,
  successes: number,
): string {
  const values = { ...spellValues(spell), successes }
  const published = atMost(explain(term('Successes', successes)), spell.force, `No more than Force ${spell.force}`)
  const inForce = ruled(play, SPELL_NUMBERS.healed, caster, published, { other: patient, values })
  const boxes = play.show('Boxes healed', atMost(inForce, healableBoxes(patient), 'No more that a spell can heal'))
  const level = physicalLevel(play, patient)
  const spare = Math.max(1, successes - boxes)
  const base = explain(term(`${LEVEL_NAMES[level]} wound`, TURNS[level]))
  const time = becomes(base, Math.ceil(base.value / spare), `÷ ${spare} spare successes`)
  const turns = play.combatant(caster.id)
    ? play.show(
        'Turns to sustain it',
        ruled(play, SPELL_NUMBERS.turns, caster, time, {
          other: patient,
          values: { ...values, level: levelNumber(level) },
        }),
      )
    : 0
  patient.status.spellTreatedBoxes = patient.status.physical
  const healed = plural(boxes, 'box', 'boxes')
  if (turns === 0) {
    mend(play, patient, boxes)
    return `${healed} healed`
  }
  const { name, force } = spell
  sustain(play, caster, {
    name,
    force,
    successes,
    targetId: patient.id,
    targetName: patient.name,
    movesTarget: false,
    healing: { boxes, turns },
    drain: { level, modifier: spell.drainModifier, category: spell.category },
  })
  return `${healed} will heal in ${plural(turns, 'turn')}`
}

/** Counts a caster's healing spells down, and completes those whose time is up. */
function advanceOwn(play: Sr3Play, caster: Sr3Character, turns: number): void {
  for (const spell of caster.status.sustained) {
    if (!spell.healing) continue
    if (spell.healing.turns > turns) {
      spell.healing.turns -= turns
      continue
    }
    play.log(`${caster.name}’s ${spell.name} is complete.`)
    const patient = play.records.characters[spell.targetId ?? '']
    if (patient) mend(play, patient, spell.healing.boxes)
    drop(play, caster, spell)
  }
}

/** A caster who has left the fight keeps the spell up all the same. */
export function advanceHealing(play: Sr3Play, turns: number): void {
  for (const caster of keepingTime(play, ({ status }) => status.sustained.some(({ healing }) => healing)))
    advanceOwn(play, caster, turns)
}

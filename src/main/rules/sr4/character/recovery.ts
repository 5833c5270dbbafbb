import { isPerson } from '@shared/model/companions'
import type { Term } from '@shared/model/explanation'
import { MAX_RATING } from '@shared/systems/sr4/items'
import { plural } from '@shared/text'
import { TRACKS, type Track } from '../../campaign/damage-tracks'
import { atLeast, atMost, explain, term, type MaybeTerm } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import { characterState } from '../../core/procedure'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { takeDamage } from '../combat/take-damage'
import { askTest } from '../dice/ask-test'
import { glitchSuffix, isCriticalGlitch } from '../dice/pool-test'
import { EVENTS } from '../events'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { figureTerm } from '../numbers/figures'
import { FIRST_AID, HEALING } from '../numbers/sheet'
import { askAction } from '../turn/actions'
import { stepsOf } from './effects'
import { attributeTerms, hindrances, skillNamed, skillPool } from './pools'
import { essenceOf, ratingOf, tidy } from './ratings'
import { markTreated, untreated } from './treatment'
import { conditionOf, isDying, isOut } from './wounds'

const GROUP = 'Recover'
const SKILL_NAME = 'First Aid'
const PLACES = {
  clinic: 'A clinic',
  indoors: 'Indoors',
  street: 'The street',
  combat: 'In combat',
  terrible: 'Terrible',
}

function woundedTracks({ status }: Sr4Character): Track[] {
  return (Object.keys(TRACKS) as Track[]).filter((track) => status[track] > 0)
}

function trainingOf(medic: Sr4Character): number {
  return skillNamed(medic, SKILL_NAME)?.rating ?? 0
}

function medkitOf({ sheet }: Sr4Character): number {
  const kits = sheet.gear.filter(({ name, quantity }) => quantity > 0 && /med.?kit(?!.*suppl)/i.test(name))
  return Math.max(0, ...kits.map(({ rating }) => rating))
}

/** Returns what came of it in a few words, as `worsen` does. */
export function heal(play: Sr4Play, patient: Sr4Character, track: Track, boxes: number): string {
  const { name, status } = patient
  const healed = Math.min(boxes, status[track])
  if (healed === 0) return 'no better'
  play.log(`${name}: ${TRACKS[track]} ${status[track]} → ${status[track] - healed}`)
  status[track] -= healed
  if (conditionOf(play, patient) !== 'Stabilised') status.stabilised = false
  if (!isDying(play, patient)) status.turnsDying = 0
  raise(play, EVENTS.healed, patient, { values: { track, boxes: healed } })
  return `${healed} ${TRACKS[track]} healed`
}

function worsen(play: Sr4Play, patient: Sr4Character, track: Track): string {
  const boxes = Math.ceil(play.d6() / 2)
  takeDamage(play, patient, track, boxes)
  return `${boxes} more ${TRACKS[track]}`
}

/** The patient's own side first, and of those the best trained, then the best equipped. */
function medicsFor(play: Sr4Play, patient: Sr4Character): Sr4Character[] {
  const isFriend = ({ kind }: Sr4Character): number => Number(kind === patient.kind)
  return play.present
    .filter((each) => !isOut(play, each) && isPerson(each))
    .sort((a, b) => isFriend(b) - isFriend(a) || trainingOf(b) - trainingOf(a) || medkitOf(b) - medkitOf(a))
}

/** A medkit adds to the skill, and stands in for it where there is none. */
function medicPool(play: Sr4Play, medic: Sr4Character, medkit: number): Term[] {
  const own =
    medkit > 0 && trainingOf(medic) === 0
      ? attributeTerms(play, medic, 'log')
      : skillPool(play, medic, 'log', SKILL_NAME)
  return [...own, term('Medkit', medkit)]
}

/** What the place and the patient take from the medic's dice. */
function askHardships(
  play: Sr4Play,
  form: Form,
  medic: Sr4Character,
  patient: Sr4Character,
  medkit: number,
): MaybeTerm[] {
  const dice = (key: keyof typeof FIRST_AID, times = 1): Term => figureTerm(play, medic, FIRST_AID[key], times)
  const place = form.choice('place', 'Where', labelled(PLACES), {
    initial: play.combatant(medic.id) ? 'combat' : 'indoors',
  })
  const lostEssence = Math.max(0, tidy(patient.sheet.essence - essenceOf(play, patient).value))
  return [
    place !== 'clinic' && dice(place),
    medkit === 0 && form.toggle('noSupplies', 'No supplies') && dice('noSupplies'),
    ratingOf(play, patient, 'mag') + ratingOf(play, patient, 'res') > 0 && dice('awakened'),
    dice('essence', Math.floor(lostEssence / 2)),
  ]
}

const firstAid = step({
  id: 'sr4.first-aid',
  state: characterState,
  ask(play, form, { characterId }) {
    const patient = play.character(characterId)
    form.heading(`First aid for ${patient.name}`, 'Treat')
    const medics = medicsFor(play, patient)
    const medic = form.choice('medic', 'Medic', named(medics), {
      initial: medics.find(({ id, kind }) => id === play.encounter?.activeId && kind === patient.kind)?.id,
      none: 'Nobody is fit to help.',
    })
    const dying = isDying(play, patient)
    const tracks = woundedTracks(patient).map((item) => ({ value: item, label: TRACKS[item], item }))
    const initial = tracks.find(({ item }) => untreated(patient, item) > 0)?.value
    const track = dying
      ? 'physical'
      : form.choice('track', 'Wounds', tracks, { initial, none: `${patient.name} is unhurt.` })
    const fresh = untreated(patient, track)
    if (!dying && fresh === 0)
      play.raiseObjection(`${patient.name}’s ${TRACKS[track]} wounds have had first aid or a spell already.`)
    const medkit = form.number('medkit', 'Medkit rating', {
      initial: Math.max(medkitOf(medic), medkitOf(patient)),
      max: MAX_RATING,
    })
    const hardships = askHardships(play, form, medic, patient, medkit)
    const threshold = figureTerm(play, medic, FIRST_AID.threshold, -1)
    const needed = -threshold.amount
    // With no fresh wounds, only the GM's overruling comes this far.
    const most = Math.min(trainingOf(medic) || Math.max(1, medkit), fresh || Infinity)
    form.note(
      dying
        ? `It takes ${plural(needed, 'hit')} to stabilise ${patient.name}.`
        : `Each hit beyond ${needed} heals a box, up to ${most}. The same wounds can be treated only once.`,
    )
    const retries = dying && figureTerm(play, medic, FIRST_AID.retry, patient.status.stabiliseTries)
    const terms = [...medicPool(play, medic, medkit), ...hindrances(play, medic), ...hardships, retries]
    const roll = askTest(play, form, medic, {
      label: SKILL_NAME,
      kind: 'firstAid',
      other: patient,
      terms,
      needed: dying ? needed : needed + 1,
    })
    const payAction = askAction(play, medic, 'complex')
    const treat = (hits: number): string => {
      if (dying && hits >= needed) Object.assign(patient.status, { stabilised: true, turnsDying: 0, stabiliseTries: 0 })
      if (dying) return hits >= needed ? 'stabilised' : 'still dying'
      const net = atLeast(explain(term('Hits', hits), threshold), 0)
      const boxes = ruled(play, HEALING.firstAid, medic, atMost(net, most), {
        other: patient,
        values: { track, hits, medkit },
      })
      return heal(play, patient, track, play.show('Boxes', boxes))
    }
    return () => {
      const result = roll()
      payAction()
      const outcome = isCriticalGlitch(result) ? worsen(play, patient, track) : treat(result.hits)
      if (!dying) markTreated(patient, track)
      else if (isDying(play, patient)) patient.status.stabiliseTries++
      const story = `${medic.name} ${medic.id === patient.id ? 'treats their own wounds' : `gives ${patient.name} first aid`}`
      play.say(`${story}: ${outcome}${glitchSuffix(result)}`)
      play.share(`${story}: now ${conditionOf(play, patient).toLowerCase()}`, [medic, patient])
    }
  },
})

const rest = step({
  id: 'sr4.rest',
  state: characterState,
  ask(play, form, { characterId }) {
    const patient = play.character(characterId)
    form.heading(`${patient.name} rests for an hour`, 'Rest')
    form.note('Each hit heals a box of Stun.')
    const published = explain(...attributeTerms(play, patient, 'bod'), ...attributeTerms(play, patient, 'wil'))
    const terms = stepsOf(ruled(play, HEALING.dice, patient, published, { values: { track: 'stun' } }))
    const roll = askTest(play, form, patient, { label: 'Rest', terms })
    return () => {
      const result = roll()
      const outcome = isCriticalGlitch(result)
        ? worsen(play, patient, 'stun')
        : heal(play, patient, 'stun', result.hits)
      const story = `${patient.name} rests for ${plural(result.glitch ? 2 : 1, 'hour')}`
      play.say(`${story}: ${outcome}${glitchSuffix(result)}`)
      if (patient.kind === 'pc') play.share(`${story}: now ${conditionOf(play, patient).toLowerCase()}`, [patient])
    }
  },
})

function canRecover(play: Sr4Play, patient: Sr4Character): boolean {
  return woundedTracks(patient).length > 0 && conditionOf(play, patient) !== 'Dead'
}

/** What heals between one scene and the next. Days of rest are in `healing.ts`. */
export const recoveryProcedures: Sr4Procedure[] = [
  {
    steps: [firstAid],
    offers: {
      character: (play, patient) => canRecover(play, patient) && { label: 'First aid', key: 'h', group: GROUP },
    },
  },
  {
    steps: [rest],
    offers: {
      character: (play, patient) =>
        !play.combatant(patient.id) &&
        patient.status.stun > 0 &&
        canRecover(play, patient) &&
        !isDying(play, patient) && { label: 'Rest for an hour', group: GROUP },
    },
  },
]

import { z } from 'zod'
import { idSchema, keyOf } from '@shared/model/schema'
import type { Level } from '@shared/systems/sr3/weapons'
import { fighterOf, fightersOf, seatedFighter } from '../../campaign/fighters'
import { firstInSight } from '../../campaign/floor/ground'
import { bodiesIn } from '../../campaign/targets'
import { explain, term } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { askGmModifier, characterState } from '../../core/procedure'
import { ruleState } from '../../core/rule-state'
import { armourRating } from '../character/armour'
import { attribute, augmented, isVehicle } from '../character/attributes'
import { askSkill } from '../character/skills'
import { isOut, objectIfDown } from '../character/wounds'
import { damageCode } from '../combat/damage'
import { queueDefence } from '../combat/defence'
import { heldBy, immobilises, namesOf, separate, standingFighter } from '../combat/engagement'
import type { Hit } from '../combat/hit'
import { askSizes, canPenetrate, isBehind, passedThrough } from '../combat/line-of-fire'
import { askOpenTest } from '../dice/open-test'
import { askSuccessTest, targetNumber } from '../dice/success-test'
import { objectIfOutOfReach } from '../floor/reach'
import { houseRule, step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { houseFigure } from '../numbers/figure'
import { GUARD_FIGURES } from '../numbers/house-rules'
import { GUIDE } from '../paper/guide-titles'
import type { Body, Fighter } from '../slots'
import { askAction } from '../turn/actions'

const ID = 'layflat.meatshields'

const SHIELD_KINDS = { held: 'Held', cowed: 'Intimidated', willing: 'Willing' }

/** Those whom a fighter hides behind, and how many sizes larger each is. */
const shieldState = ruleState(
  ID,
  z.object({
    shields: z.array(z.object({ id: idSchema, kind: keyOf(SHIELD_KINDS), sizes: z.int().min(0) })).default([]),
  }),
)

function dropShields({ state }: Fighter, ids: (string | undefined)[]): void {
  const { shields } = shieldState.read(state)
  if (shields.length > 0) shieldState.edit(state).shields = shields.filter(({ id }) => !ids.includes(id))
}

/** Someone who is down covers only if they are held up. */
function shieldsOf(play: Sr3Play, { id }: Sr3Character): Body[] {
  const user = fighterOf(play, id)
  if (!user || isOut(play, user.character)) return []
  return shieldState.read(user.state).shields.flatMap(({ id: shieldId, kind, sizes }) => {
    const shield = fighterOf(play, shieldId)
    if (!shield || (isOut(play, shield.character) && kind !== 'held')) return []
    const struggling = kind === 'held' && !isOut(play, shield.character) && !immobilises(play, user, shield)
    return {
      character: shield.character,
      sizes,
      manner: struggling && houseFigure(play, user.character, GUARD_FIGURES.struggling, ID),
      ruleId: ID,
    }
  })
}

function isShield(play: Sr3Play, { id }: Sr3Character): boolean {
  return fightersOf(play).some((user) => shieldsOf(play, user.character).some(({ character }) => character.id === id))
}

function release(play: Sr3Play, user: Fighter, willingToo = false): void {
  const { character, state } = user
  const { shields } = shieldState.read(state)
  const freed = shields.filter(({ kind }) => willingToo || kind !== 'willing').map(({ id }) => id)
  if (freed.length === 0) return
  dropShields(user, freed)
  if (state.grip && freed.includes(state.grip.id)) state.grip = null
  play.log(`${character.name} lets go of ${namesOf(freed.flatMap((id) => fighterOf(play, id) ?? []))}.`, ID)
}

function penetrate(play: Sr3Play, hit: Hit, wound: Level | null): void {
  if (!hit.shielding || !canPenetrate(hit)) return
  const shield = play.character(hit.targetId)
  const bod = attribute(play, shield, 'bod')
  const bar = Math.max(2 * bod, bod + armourRating(play, shield, 'ballistic').value)
  const power = damageCode(play, hit).power.value
  const test = `Power ${power} against ${bar}, the higher of twice Body and Body plus Ballistic`
  if (!wound) return play.log(`No wound: the round stops in ${shield.name}.`, ID)
  if (wound === 'S' || wound === 'D') play.log('A Serious wound or worse lets the round through.', ID)
  else if (power > bar) play.log(`${test}: the round goes through.`, ID)
  else return play.log(`${test}: the round stops in ${shield.name}.`, ID)
  const { onward, sum } = passedThrough(play, hit, hit.shielding, ID)
  play.log(sum, ID)
  if (onward) queueDefence(play, onward)
}

function hideBehind(
  play: Sr3Play,
  user: Fighter,
  shield: Sr3Character,
  kind: keyof typeof SHIELD_KINDS,
  sizes: number,
): void {
  shieldState.edit(user.state).shields.push({ id: shield.id, kind, sizes })
  separate(user, seatedFighter(play, shield.id))
  play.announce(`${user.character.name} hides behind ${shield.name}`, [user.character, shield])
}

function askThreat(play: Sr3Play, form: Form, actor: Sr3Character, other: Sr3Character, sizes: number): Commit {
  form.submitLabel = 'Intimidate'
  const skill = askSkill(play, form, actor, { name: 'Intimidation', linked: 'cha' })
  const modifiers = play.rules.socialModifiers.flatMap((ask) => ask(play, form, { kind: 'intimidation', actor, other }))
  const penalties = [...modifiers, skill.defaulting, askGmModifier(form, 'modifier', 'GM penalty')]
  const roll = askOpenTest(play, form, actor, { label: 'Intimidation', dice: explain(skill.dice), penalties })
  const pay = askAction(play, actor, 'complex')
  return () => {
    const threat = roll()
    pay()
    play.say(`${actor.name} threatens ${other.name}: ${threat}`)
    play.queue(standUp, { characterId: actor.id, shieldId: other.id, sizes, threat })
  }
}

const standUp = step({
  id: 'sr3.resist-threat',
  state: characterState.extend({ shieldId: idSchema, sizes: z.int().min(0), threat: z.int() }),
  skip: (play, { characterId, shieldId }) => !standingFighter(play, characterId) || !standingFighter(play, shieldId),
  ask(play, form, { characterId, shieldId, sizes, threat }) {
    const [user, shield] = [seatedFighter(play, characterId), play.character(shieldId)]
    form.heading(`${shield.name} faces ${user.character.name}’s threat`, 'Roll')
    form.note('One success refuses. Use the GM modifier for a professional’s nerve.', ID)
    const tn = targetNumber(play, shield, term('The Intimidation test', threat, ID), askGmModifier(form))
    const roll = askSuccessTest(play, form, shield, { label: 'Willpower', dice: augmented(play, shield, 'wil'), tn })
    return () => {
      if (roll().successes === 0) hideBehind(play, user, shield, 'cowed', sizes)
      else play.announce(`${shield.name} will not shield ${user.character.name}`, [user.character, shield])
    }
  },
})

const take = step({
  id: 'sr3.take-shield',
  state: characterState,
  ask(play, form, { characterId }) {
    const user = seatedFighter(play, characterId)
    const { character, state } = user
    form.heading(`${character.name} takes a meatshield`, 'Take cover')
    const others = bodiesIn(play).filter(
      (each) =>
        each.id !== characterId &&
        !isVehicle(each) &&
        !shieldState.read(state).shields.some(({ id }) => id === each.id),
    )
    const held = heldBy(play, user)?.character.id
    const choices = named(others).map((each) =>
      isBehind(play, each.item, character) ? { ...each, disabled: `${each.label} is behind ${character.name}.` } : each,
    )
    const shield = form.choice('shield', 'Behind', choices, {
      initial: held ?? firstInSight(play, character, others)?.id,
      none: 'There is nobody to hide behind.',
    })
    const limp = isOut(play, shield)
    const initial = held === shield.id || limp ? 'held' : shield.kind === character.kind ? 'willing' : 'cowed'
    const kind = form.choice('kind', 'Who is', labelled(SHIELD_KINDS), { initial })
    const sizes = askSizes(form, shield, character)
    objectIfDown(play, character)
    objectIfOutOfReach(play, character, shield, { ruleId: ID })
    if (kind !== 'held' && limp) play.raiseObjection(`${shield.name} is down, and covers only if held up.`, ID)
    if (kind === 'cowed' && !form.toggle('already', 'Already intimidated'))
      return askThreat(play, form, character, shield, sizes)
    if (kind === 'held' && held !== shield.id && !limp)
      play.raiseObjection(`${character.name} must first get hold of ${shield.name} in subduing combat.`, ID)
    return () => {
      if (kind === 'held' && held !== shield.id && !limp) state.grip = { id: shield.id, net: 0 }
      hideBehind(play, user, shield, kind, sizes)
    }
  },
})

const drop = step({
  id: 'sr3.drop-shield',
  state: characterState,
  ask(play, form, { characterId }) {
    const user = seatedFighter(play, characterId)
    form.heading(`${user.character.name} gives up the meatshield`, 'Done')
    return () => release(play, user, true)
  },
})

const procedures: Sr3Procedure[] = [
  {
    steps: [take, standUp],
    offers: {
      character: (play, each) =>
        play.combatant(each.id) && !isVehicle(each) && { label: 'Take a meatshield', group: 'Protection' },
    },
  },
  {
    steps: [drop],
    offers: {
      character: (play, character) =>
        shieldsOf(play, character).length > 0 && {
          label: 'Give up the meatshield',
          instant: true,
          group: 'Protection',
        },
    },
  },
]

export const meatshields = houseRule({
  id: ID,
  name: 'Meatshields',
  description:
    'A body is +4 cover, 2 less if it struggles, and more if it is larger or one of several. A shot that misses only because of that cover hits the shield, who cannot dodge. It goes through on a Serious wound, or on any wound if its Power beats both twice Body and Body plus Ballistic, at half Power and a level lower. An unwilling shield is let go when its user is hurt or falls.',
  rulings: [
    'Each size larger is +2 and each further body +1, together +4 at most. With scenery, cover is +8 at most.',
    'A held shield stops struggling once the hold’s net successes reach their Quickness.',
    'Intimidating a shield is a Complex Action. The open test sets the TN of their Willpower test, and one success refuses.',
    'A dead shield rolls nothing, and takes the base damage. A called shot that misses hits nobody.',
    'The Serious wound is the one that the shield took, or worse.',
    'The Power passed on is (Power − the shield’s Ballistic) ÷ 2. The target’s own armour then applies, and there is no dodge. AV and APDS keep their Power, and still lose a level.',
    'A round that cannot penetrate is staged up on the shield. Any other does its base damage there.',
    'On a floor plan, anyone who stands in the line of fire is cover. A shield is none against a shot from behind its user, or once they are apart.',
  ],
  overlay: () => ({
    overrides: { bystandersCover: true },
    adds: {
      procedures,
      bodiesInTheWay: [shieldsOf],
      dodgeBans: [isShield],
      afterSoak: [penetrate],
      watchers: [
        { wound: release, knockdown: release, letGo: (_play, user) => dropShields(user, [user.state.grip?.id]) },
      ],
      guideLines: [
        (_, n) => ({
          title: GUIDE.defence,
          label: 'Meatshield',
          after: 'Cover',
          value: `A body is +4 cover, or +2 if it struggles. A shot that misses only by that cover hits it.${n.changed(GUARD_FIGURES.struggling)}`,
        }),
      ],
      fighterChips: [
        (play, { character }) => {
          const shields = shieldsOf(play, character)
          return shields.length > 0 ? [{ label: `Behind ${namesOf(shields)}` }] : []
        },
      ],
    },
  }),
})

import { z } from 'zod'
import type { Chip } from '@shared/api/views'
import { HEADGEAR, type Coverage, type Headgear } from '@shared/systems/sr3/combat'
import type { Level } from '@shared/systems/sr3/weapons'
import { signed } from '@shared/text'
import type { Choice } from '../../core/form'
import { ruleState } from '../../core/rule-state'
import { armourRating, wearsHardenedArmour } from '../character/armour'
import { isVehicle } from '../character/attributes'
import { hasFeature } from '../character/bonuses'
import { publishedCalledShots } from '../combat/called-shots'
import type { Called, Hit } from '../combat/hit'
import { houseRule, type Sr3Character, type Sr3Play } from '../kit'
import { MODIFIERS } from '../numbers/combat'
import { houseFigure } from '../numbers/figure'
import { FIRE_FIGURES } from '../numbers/house-rules'
import { GUIDE } from '../paper/guide-titles'
import type { Aim } from '../slots'

const ID = 'layflat.called-shots'

const BARE = { name: 'Armour bypassed', ballistic: 0, impact: 0 }
const HEAD_ARMOUR: Record<Exclude<Headgear, 'none'>, { ballistic: number; impact: number; closed: boolean }> = {
  hood: { ballistic: 3, impact: 0, closed: false },
  facemask: { ballistic: 4, impact: 1, closed: true },
  hardhat: { ballistic: 2, impact: 4, closed: false },
  security: { ballistic: 5, impact: 3, closed: true },
  milspec: { ballistic: 6, impact: 4, closed: true },
}
const COVERS = {
  arms: ['jacket', 'longcoat', 'clothing', 'milspec'],
  legs: ['longcoat', 'clothing', 'milspec'],
  vitals: ['vest'],
} satisfies Record<string, Coverage[]>

const flag = z.boolean().default(false)
const limbState = ruleState(ID, z.object({ mainArm: flag, offArm: flag, legHits: z.int().min(0).default(0) }))

function limbChips({ status }: Sr3Character): Chip[] {
  const { mainArm, offArm, legHits } = limbState.read(status)
  const labels = [mainArm && 'Good arm hit', offArm && 'Off arm hit', legHits > 0 && `Leg hits ${legHits}`]
  return labels.flatMap((label) => (label ? { label, tone: 'warn' } : []))
}

function mendLimbs(play: Sr3Play, character: Sr3Character): void {
  if (limbChips(character).length > 0) play.log(`${character.name}’s injured limbs work again.`, ID)
  limbState.reset(character.status)
}

function aim(value: string, label: string, effect: Omit<Called, 'label'>, disabled?: string | false): Choice<Aim> {
  const called = { label: label.slice(0, label.indexOf(':')).toLowerCase(), ruleId: ID, ...effect }
  return { value, label, item: { ruleId: ID, called }, ...(disabled && { disabled }) }
}

function coveredBy({ sheet }: Sr3Character, part: keyof typeof COVERS): string | undefined {
  const piece = sheet.armour.find(({ worn, coverage }) => worn && (COVERS[part] as Coverage[]).includes(coverage))
  return piece && `${piece.name} protects the ${part}`
}

function helmetOf(play: Sr3Play, target: Sr3Character, headgear: keyof typeof HEAD_ARMOUR): Called['armour'] {
  const { ballistic, impact } = HEAD_ARMOUR[headgear]
  const helmet = { name: HEADGEAR[headgear], ballistic, impact, hardened: headgear === 'milspec' }
  if (!helmet.hardened || !wearsHardenedArmour(target)) return helmet
  return {
    ...helmet,
    ballistic: armourRating(play, target, 'ballistic').value,
    impact: armourRating(play, target, 'impact').value,
  }
}

function headShots(play: Sr3Play, target: Sr3Character): Choice<Aim>[] {
  const { headgear } = target.sheet
  const cyberskull = hasFeature(play, target, 'cyberskull')
  if (headgear === 'none') {
    const label = cyberskull ? 'Head: no armour (cyberskull)' : 'Head: no armour, +1 level'
    return [aim('head', label, { armour: BARE, raisesLevel: !cyberskull })]
  }
  const armour = helmetOf(play, target, headgear)
  const rating = `${armour?.ballistic}/${armour?.impact}`
  const label = cyberskull ? `Head: armour ${rating} (cyberskull)` : `Head: +1 level, armour ${rating}`
  return [
    aim('head', label, { armour, raisesLevel: !cyberskull }),
    aim('face', 'Face: no armour', { armour: BARE }, HEAD_ARMOUR[headgear].closed && `${HEADGEAR[headgear]} covers it`),
  ]
}

function armPenalty(play: Sr3Play, target: Sr3Character): string {
  return signed(houseFigure(play, target, FIRE_FIGURES.woundedArm, ID).amount)
}

function calledShots(play: Sr3Play, target: Sr3Character): Choice<Aim>[] {
  if (isVehicle(target)) return publishedCalledShots(play, target)
  const torso =
    coveredBy(target, 'vitals') ?? (hasFeature(play, target, 'cybertorso') && 'a cybertorso protects the vitals')
  const arms = coveredBy(target, 'arms')
  return [
    ...headShots(play, target),
    aim('torso', 'Torso: +1 level', { raisesLevel: true }, torso),
    aim('arm', `Good arm: no armour, ${armPenalty(play, target)} to use it`, { armour: BARE, limb: 'mainArm' }, arms),
    aim('off-arm', `Off arm: no armour, ${armPenalty(play, target)} to use it`, { armour: BARE, limb: 'offArm' }, arms),
    aim('leg', 'Leg: no armour, slows them', { armour: BARE, limb: 'leg' }, coveredBy(target, 'legs')),
  ]
}

const LIMBS = { mainArm: 'good arm', offArm: 'off arm', leg: 'leg' }

function cripple(play: Sr3Play, { called, targetId }: Hit, wound: Level | null): void {
  if (!wound || !called?.limb) return
  const { name, status } = play.character(targetId)
  play.highlight(`${name}’s ${LIMBS[called.limb]} is crippled`)
  if (called.limb === 'leg') {
    limbState.edit(status).legHits++
    play.log(
      `${name}’s running multiplier falls by ${-houseFigure(play, play.character(targetId), FIRE_FIGURES.legHit, ID).amount}.`,
      ID,
    )
  } else {
    limbState.edit(status)[called.limb] = true
    play.log(`${name} is at ${armPenalty(play, play.character(targetId))} to use that arm.`, ID)
  }
}

export const calledShotsRule = houseRule({
  id: ID,
  name: 'Called shots',
  description:
    'A called shot picks a location, and what it can do follows from the armour worn there. A bare head loses its armour and takes a level more; under headgear it is one or the other. The torso takes a level more unless a vest or cybertorso protects it. An uncovered arm is at +2 to use, and each hit to an uncovered leg takes 1 off the running multiplier.',
  rulings: [
    'Arm and leg effects need a wound, and stay until it heals. A second hit to one arm adds nothing. At a multiplier of 0 the target crawls 1 m a turn.',
    'A shot at an uncovered limb both bypasses the armour and cripples.',
    'Headgear counts only against a shot at the head. A hood is 3/0.',
    'Hardened armour stops any round whose Power, before burst bonuses, does not exceed it.',
  ],
  overlay: () => ({
    overrides: { calledShots },
    adds: {
      afterSoak: [cripple],
      statusChips: [limbChips],
      onFullyHealed: [mendLimbs],
      guideLines: [
        (_, n) => ({
          title: GUIDE.shooting,
          label: 'Called shot',
          value: `${n.modifier(MODIFIERS.calledShot)}. Bare head: no armour and +1 level. Torso with no vest: +1 level. Bare arm: ${n.modifier(FIRE_FIGURES.woundedArm)} to use it. Bare leg: slower running.`,
        }),
      ],
      armModifiers: [
        (play, character, arms) =>
          arms.some((arm) => limbState.read(character.status)[arm]) &&
          houseFigure(play, character, FIRE_FIGURES.woundedArm, ID),
      ],
      legModifiers: [
        (play, character) => {
          const { legHits } = limbState.read(character.status)
          return legHits > 0 && houseFigure(play, character, FIRE_FIGURES.legHit, ID, 'Leg hits', legHits)
        },
      ],
    },
  }),
})

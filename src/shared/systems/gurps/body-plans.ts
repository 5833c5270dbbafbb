// The body plans that come with the game.
import { capitalised } from '../../text'
import { bodyPlanSchema, REGIONS, type BodyPlan, type BodyRow, type Region } from './body'

// prettier-ignore
const USUAL_PENALTIES: Record<Region, number> = {
  torso: 0, vitals: -3, groin: -3, skull: -7, eye: -9, face: -5, neck: -5,
  arm: -2, hand: -4, leg: -2, foot: -4, wing: -2, fin: -4, tail: -3,
}
const SKULL_DR = 2

export function sideIn(name: string): 'right' | 'left' | null {
  return /^(right|r\.)/i.test(name) ? 'right' : /^(left|l\.)/i.test(name) ? 'left' : null
}

/** A limb whose name gives no side stands for both. */
export function isPair(region: Region, name: string): boolean {
  return ['arm', 'hand', 'leg', 'foot', 'wing'].includes(region) && !sideIn(name)
}

type Written = [region: Region, slots: number, name?: string, rest?: Partial<BodyRow>]

function plan(id: string, ...written: Written[]): BodyPlan {
  const rows = written.map(([region, slots, name = REGIONS[region], rest]) => ({
    ...{ name, region, slots, penalty: USUAL_PENALTIES[region], paired: isPair(region, name) },
    ...{ dr: region === 'skull' ? SKULL_DR : 0, ...rest },
  }))
  return bodyPlanSchema.parse({ id, name: capitalised(id.replace('-', ' ')), rows })
}

const EYE: Written = ['eye', 0]
const SKULL: Written = ['skull', 2]
const FACE: Written = ['face', 1]
const NECK: Written = ['neck', 1]
const GROIN: Written = ['groin', 1]
const VITALS: Written = ['vitals', 0]
const BRAIN: Written = ['skull', 2, 'Brain', { dr: 1 }]
const LARGE_EYE: Written = ['eye', 0, 'Eye', { penalty: -8 }]

// prettier-ignore
export const HUMANOID = plan(
  'humanoid', EYE, SKULL, FACE, ['leg', 2, 'Right leg'], ['arm', 1, 'Right arm'], ['torso', 2], GROIN,
  ['arm', 1, 'Left arm'], ['leg', 2, 'Left leg'], ['hand', 1], ['foot', 1], ['neck', 2], VITALS,
)

// prettier-ignore
export const BODY_PLANS: BodyPlan[] = [
  HUMANOID,
  plan('quadruped', EYE, SKULL, FACE, NECK, ['leg', 2, 'Foreleg'], ['torso', 3], GROIN, ['leg', 2, 'Hindleg'],
    ['foot', 2], ['tail', 2], VITALS),
  plan('winged-quadruped', EYE, SKULL, FACE, NECK, ['leg', 2, 'Foreleg'], ['torso', 3], ['wing', 1],
    ['leg', 2, 'Hindleg'], ['foot', 2], ['tail', 2], VITALS),
  plan('avian', EYE, SKULL, FACE, NECK, ['wing', 2], ['torso', 3], GROIN, ['leg', 2], ['foot', 2], ['tail', 2], VITALS),
  plan('centaur', EYE, SKULL, NECK, FACE, ['leg', 2, 'Foreleg'], ['torso', 3], GROIN, ['leg', 2, 'Hindleg'], ['arm', 2],
    ['hand', 2, 'Extremity'], VITALS),
  plan('arachnoid', EYE, BRAIN, NECK, FACE, ['leg', 2, 'Leg 1-2'], ['torso', 3], GROIN, ['leg', 2, 'Leg 3-4'],
    ['leg', 2, 'Leg 5-6'], ['leg', 2, 'Leg 7-8'], VITALS),
  plan('octopod', LARGE_EYE, BRAIN, FACE, NECK, ['arm', 2, 'Arm 1-2'], ['torso', 4], ['arm', 2, 'Arm 3-4'],
    ['arm', 2, 'Arm 5-6'], ['arm', 2, 'Arm 7-8'], VITALS),
  plan('ichthyoid', LARGE_EYE, SKULL, FACE, ['fin', 1], ['torso', 6], ['fin', 4], ['tail', 2], VITALS),
  plan('vermiform', EYE, SKULL, FACE, ['neck', 3], ['torso', 10], VITALS),
  plan('formless', ['torso', 16, 'Body']),
]

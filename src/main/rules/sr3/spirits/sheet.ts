// A spirit's sheet follows from its kind and Force.
import { clamp } from '@shared/numbers'
import { MAX_FORCE } from '@shared/systems/spirits'
import { isElemental, SPIRIT_KINDS, type Spirit, type SpiritKind } from '@shared/systems/sr3/magic'
import { sheetSchema, type Sheet } from '@shared/systems/sr3/sheet'
import type { Level } from '@shared/systems/sr3/weapons'
import { regrown, spiritItemId } from '../../campaign/spirits/powers'
import type { Sr3Character } from '../kit'
import { ENGULF, POWER_NOTES, POWERS } from './powers'

export const ASTRAL_COMBAT = 'Astral Combat'

type Code = `${Level}${'' | ' Stun'}`

interface Kind {
  /** Body, Quickness, Strength and Reaction as they differ from the Force, and the running multiplier. */
  body: [number, number, number, number, number]
  blow?: Code
  engulf?: Code
  powers: (keyof typeof POWERS)[]
}

const AIRY: Kind['body'] = [-2, 3, -3, 2, 4]
const EARTHY: Kind['body'] = [4, -2, 4, -2, 2]
const FIERY: Kind['body'] = [1, 2, -2, 1, 3]
const COMMON = ['Accident', 'Concealment', 'Confusion', 'Guard', 'Search'] as const

const KINDS: Record<SpiritKind, Kind> = {
  land: { body: EARTHY, blow: 'S', powers: [...COMMON, 'Fear', 'Movement'] },
  man: { body: FIERY, blow: 'M', powers: [...COMMON, 'Fear'] },
  sky: { body: AIRY, blow: 'M Stun', powers: [...COMMON, 'Movement'] },
  water: {
    body: [2, 0, 0, -1, 2],
    blow: 'S Stun',
    engulf: 'M Stun',
    powers: ['Accident', 'Concealment', 'Fear', 'Guard', 'Movement', 'Search'],
  },
  'air-elemental': { body: AIRY, engulf: 'S Stun', powers: ['Movement'] },
  'earth-elemental': { body: EARTHY, blow: 'S', engulf: 'S', powers: ['Movement'] },
  'fire-elemental': { body: FIERY, blow: 'M', engulf: 'M', powers: ['Guard'] },
  'water-elemental': { body: [2, 0, 0, 1, 2], blow: 'S Stun', engulf: 'M Stun', powers: ['Movement'] },
  watcher: { body: [0, 0, 0, 0, 3], powers: [] },
  other: { body: [0, 0, 0, 0, 3], blow: 'M', powers: [] },
}

const item = (name: string, fields: object): object => ({ id: spiritItemId(name), name, ...fields })
const harm = (code: Code): object => ({ level: code.charAt(0), stun: code.length > 1 })

/** A materialised spirit's Reaction and running multiplier do not follow from its other attributes. */
export function spiritBody({ kind }: Spirit): { reaction: number; running: number } {
  const [, , , reaction, running] = KINDS[kind].body
  return { reaction, running }
}

export function spiritSheet(spirit: Spirit): Sheet {
  const { kind, force } = spirit
  const { body, blow, engulf, powers } = KINDS[kind]
  const [bod, qui, str, reaction] = body.map((change) => clamp(force + change, 1, MAX_FORCE))
  return sheetSchema.parse({
    nature: 'spirit',
    spirit,
    attributes: { bod, qui, str, cha: force, int: force, wil: force },
    skills: [
      item('Unarmed Combat', { attribute: 'reaction', rating: reaction }),
      item(ASTRAL_COMBAT, { attribute: 'wil', rating: force }),
      ...(engulf ? [item(ENGULF, { attribute: 'qui', rating: qui })] : []),
    ],
    meleeWeapons: [
      ...(blow
        ? [item('Blow', { skill: 'Unarmed Combat', ...harm(blow), reach: Number(kind === 'earth-elemental') })]
        : []),
      ...(engulf ? [item(ENGULF, { skill: ENGULF, bonus: force - (str ?? 0), ...harm(engulf) })] : []),
    ],
    powers: [...powers, ...(engulf ? ([ENGULF] as const) : [])].map((name) =>
      item(name, { cost: 0, notes: POWER_NOTES[name], effects: POWERS[name] }),
    ),
  })
}

/** After its nature, kind or Force is changed by hand. */
export function spiritEdited({ sheet }: Sr3Character, field: string): void {
  if (field === 'nature')
    sheet.spirit =
      sheet.nature === 'spirit' ? { kind: 'other', force: sheet.attributes.wil, services: 0, bound: false } : null
  if (!sheet.spirit || (field !== 'spirit.kind' && field !== 'spirit.force')) return
  const { attributes, skills, meleeWeapons, powers } = spiritSheet({ ...sheet.spirit })
  Object.assign(sheet, {
    attributes,
    skills: regrown(sheet.skills, skills),
    meleeWeapons: regrown(sheet.meleeWeapons, meleeWeapons),
    powers: regrown(sheet.powers, powers, true),
  })
}

export const SPIRIT_TEMPLATES = (Object.keys(KINDS) as SpiritKind[])
  .filter((kind) => kind !== 'other' && kind !== 'watcher')
  .map((kind) => ({
    ...spiritSheet({ kind, force: 4, services: 3, bound: isElemental(kind) }),
    name: SPIRIT_KINDS[kind],
    companionKind: 'spirit' as const,
  }))

export const SPIRIT_POWER_ITEMS = Object.entries(POWERS)
  .filter(([name]) => name !== ENGULF)
  .map(([name, effects]) => ({ name: `${name} (spirit power)`, notes: POWER_NOTES[name], cost: 0, effects }))

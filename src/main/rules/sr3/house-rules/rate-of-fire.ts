import { effectsSchema } from '@shared/model/effects'
import { WEAPON_KINDS, type WeaponKind } from '@shared/systems/sr3/weapons'
import type { Settings } from '../../core/house-rule'
import { PUBLISHED_AUTOFIRE } from '../combat/volley'
import { houseRule } from '../kit'
import { SHOOTING } from '../numbers/combat'
import { GUIDE } from '../paper/guide-titles'

const RATES: Partial<Record<WeaponKind, number>> = {
  smg: 40,
  'assault-rifle': 30,
  shotgun: 12,
  lmg: 40,
  mmg: 40,
  hmg: 30,
  'tri-minigun': 80,
  'quad-minigun': 100,
  minigun: 150,
  'super-mg': 70,
}

const IN_THE_GUIDE: WeaponKind[] = ['smg', 'assault-rifle', 'lmg', 'mmg', 'hmg', 'minigun']

const settings: Settings = Object.fromEntries(
  Object.entries(RATES).map(([kind, initial]) => [
    kind,
    { kind: 'number', label: `${WEAPON_KINDS[kind as WeaponKind].label}, rounds a phase`, initial, min: 1, max: 1000 },
  ]),
)

export const rateOfFire = houseRule({
  id: 'heavy-fire.rate-of-fire',
  name: 'Rate of fire',
  description: `Each kind of automatic weapon has its own limit of rounds in a phase, in place of the published ${PUBLISHED_AUTOFIRE}.`,
  rulings: [`A kind that is not listed, such as a machine pistol, keeps the published ${PUBLISHED_AUTOFIRE}.`],
  settings,
  effects: (rates) =>
    effectsSchema.parse(
      Object.keys(RATES).map((kind) => ({
        kind: 'change',
        target: 'autofire',
        way: 'replace',
        amount: String(rates[kind]),
        when: `weaponKind = "${kind}"`,
      })),
    ),
  overlay(rates) {
    const listed = IN_THE_GUIDE.map((kind) => `${WEAPON_KINDS[kind].label} ${rates[kind]}`).join(', ')
    return {
      adds: {
        guideLines: [
          (_, n) => ({
            title: GUIDE.shooting,
            label: 'Rounds a phase',
            value: `${listed}.${n.changed(SHOOTING.autofire)}`,
          }),
        ],
      },
    }
  },
})

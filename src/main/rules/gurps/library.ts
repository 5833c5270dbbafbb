import { adding } from '@shared/model/effects'
import { NPC_TEMPLATES } from '@shared/model/records'
import { BODY_PLANS } from '@shared/systems/gurps/body-plans'
import type { Game } from '../core/game'
import { COMMON_SKILLS, commonSkill } from './character/common-skills'
import { KNOWN_TRAITS, knownTrait } from './character/known-traits'
import { effectsFrom } from './character/usual-effects'
import { KNOWN_SPELLS } from './magic/known-spells'

const longGun = { longArm: true, bulk: -5, minimumSt: 9 }
const missile = { firearm: false, type: 'imp', rateOfFire: 1, magazine: 1, recoil: 1 }

const RANGED = {
  pistol: { name: 'Service pistol', cost: 550, damage: '2d+1', magazine: 12, weight: 2.2 },
  revolver: {
    name: 'Heavy revolver',
    cost: 480,
    damage: '2d+1',
    type: 'pi+',
    magazine: 6,
    recoil: 3,
    minimumSt: 10,
    weight: 2.8,
  },
  automatic: {
    ...longGun,
    name: 'Compact automatic',
    cost: 1100,
    skill: 'Guns (SMG)',
    damage: '2d+2',
    accuracy: 3,
    rateOfFire: 10,
    magazine: 25,
    bulk: -4,
    weight: 6.5,
  },
  rifle: {
    ...longGun,
    name: 'Hunting rifle',
    cost: 650,
    skill: 'Guns (Rifle)',
    damage: '6d',
    accuracy: 4,
    halfDamage: 700,
    maxRange: 3200,
    rateOfFire: 1,
    magazine: 4,
    recoil: 3,
    weight: 8,
  },
  shotgun: {
    ...longGun,
    name: 'Pump shotgun',
    cost: 260,
    skill: 'Guns (Shotgun)',
    damage: '1d+1',
    accuracy: 3,
    halfDamage: 45,
    maxRange: 750,
    rateOfFire: 2,
    pellets: 9,
    magazine: 5,
    recoil: 1,
    weight: 7.5,
  },
  grenade: {
    ...missile,
    name: 'Hand grenade',
    cost: 35,
    skill: 'Throwing',
    damage: '5d [2d] cr ex',
    magazine: 1,
    accuracy: 0,
    halfDamage: 0,
    maxRange: 35,
    weight: 1,
  },
  bow: {
    ...missile,
    name: 'Hunting bow',
    cost: 130,
    skill: 'Bow',
    damage: 'thr+1',
    halfDamage: 140,
    maxRange: 190,
    reloadSeconds: 2,
    bulk: -6,
    weight: 2.5,
  },
}

const MELEE = {
  knife: {
    name: 'Belt knife',
    cost: 35,
    skill: 'Knife',
    damage: 'thr',
    type: 'imp',
    reach: 'C',
    parry: -1,
    weight: 0.75,
  },
  club: {
    name: 'Cudgel',
    cost: 20,
    skill: 'Axe/Mace',
    damage: 'sw+1',
    type: 'cr',
    parryStyle: 'unbalanced',
    weight: 2.5,
  },
  sword: { name: 'Arming sword', cost: 550, damage: 'sw+1', minimumSt: 10, weight: 2.75 },
  spear: {
    name: 'Boar spear',
    cost: 55,
    skill: 'Spear',
    damage: 'thr+2',
    type: 'imp',
    reach: '1, 2',
    minimumSt: 10,
    weight: 4.5,
  },
}

const ARMOUR = {
  jacket: { name: 'Heavy jacket', cost: 60, dr: 1, covers: 'jacket', flexible: true, weight: 3.5 },
  vest: { name: 'Covert vest', cost: 850, dr: 2, ballistic: 6, flexible: true, weight: 3 },
  rings: { name: 'Ring shirt', cost: 170, dr: 4, crushing: -2, covers: 'trunk', flexible: true, weight: 17 },
  plates: { name: 'Plate carrier', cost: 1400, dr: 18, weight: 15 },
  helmet: { name: 'Open helmet', cost: 110, dr: 4, covers: 'skull', weight: 3.5 },
}

const GEAR = {
  shield: { name: 'Round shield', weight: 9, cost: 50, effects: effectsFrom({ shield: 2 }) },
  binoculars: {
    name: 'Field glasses',
    weight: 1.5,
    cost: 120,
    state: 'carried',
    effects: effectsFrom({ vision: 2 }),
  },
  wand: { name: 'Focusing wand', weight: 0.5, cost: 900, effects: adding({ 'spell.casting': 1 }) },
  stone: {
    name: 'Storing stone',
    cost: 600,
    effects: [
      {
        kind: 'resource',
        name: 'Stored energy',
        maximum: '3',
        refill: 'day',
        buys: [{ target: 'spell.cost', amount: '-1' }],
      },
    ],
  },
  stimulant: {
    name: 'Combat stimulant',
    cost: 40,
    effects: [
      {
        kind: 'action',
        name: 'Take a stimulant',
        cost: 'ready',
        outcomes: [{ do: 'use' }, { do: 'give', condition: 'Stimulated' }],
      },
      {
        ...{ kind: 'condition', name: 'Stimulated', lasts: 'minutes', count: '25 - ht' },
        effects: [
          ...adding({ speed: 1, highPain: 1 }),
          { kind: 'trigger', event: 'ends', outcomes: [{ do: 'damage', track: 'fp', amount: '2' }] },
        ],
      },
    ],
  },
  pack: { name: 'Travelling pack', weight: 14, cost: 80, state: 'carried' },
}

const STONE_SKIN = {
  name: 'Stone skin, at will',
  points: 12,
  effects: [
    {
      ...{ kind: 'action', name: 'Harden skin', cost: 'concentrate' },
      outcomes: [
        { do: 'spend', pool: 'fp', amount: '2' },
        { do: 'give', condition: 'Hardened skin' },
      ],
    },
    { kind: 'condition', name: 'Hardened skin', lasts: 'minutes', effects: adding({ dr: 4, move: -1 }) },
  ],
}

function picked<Key extends string>(items: Record<Key, object>, ...keys: Key[]): object[] {
  return keys.map((id) => ({ ...items[id], id }))
}

function skill(name: string, points: number): object {
  return { ...commonSkill(name), id: `skill.${name.replace(/\W/g, '')}`, name, points }
}

const OPPONENTS = [
  {
    name: 'Street tough',
    attributes: { st: 11, iq: 9, ht: 11 },
    skills: [skill('Brawling', 4), skill('Knife', 2), skill('Axe/Mace', 4)],
    meleeWeapons: picked(MELEE, 'club', 'knife'),
    armour: picked(ARMOUR, 'jacket'),
  },
  {
    name: 'Security guard',
    bought: { per: 1 },
    skills: [skill('Guns (Pistol)', 4), skill('Axe/Mace', 2), skill('Observation', 2)],
    weapons: picked(RANGED, 'pistol'),
    meleeWeapons: picked(MELEE, 'club'),
    armour: picked(ARMOUR, 'vest'),
  },
  {
    name: 'Veteran soldier',
    attributes: { st: 12, dx: 12, ht: 12 },
    traits: [knownTrait('Combat Reflexes'), knownTrait('Fit')],
    skills: [skill('Guns (SMG)', 4), skill('Knife', 2), skill('Stealth', 2)],
    weapons: picked(RANGED, 'automatic'),
    meleeWeapons: picked(MELEE, 'knife'),
    armour: picked(ARMOUR, 'plates', 'helmet'),
  },
  {
    name: 'Sellsword',
    attributes: { st: 13, dx: 11, ht: 11 },
    skills: [skill('Broadsword', 8), skill('Shield', 2)],
    meleeWeapons: picked(MELEE, 'sword'),
    armour: picked(ARMOUR, 'rings', 'helmet'),
    gear: picked(GEAR, 'shield'),
  },
  {
    name: 'Feral dog',
    attributes: { st: 8, dx: 12, iq: 4, ht: 12 },
    bought: { will: 6, per: 8, move: 3 },
    combat: { size: -1 },
    bodyPlans: BODY_PLANS.filter(({ id }) => id === 'quadruped'),
    skills: [skill('Brawling', 2)],
    meleeWeapons: [
      { id: 'bite', name: 'Bite', skill: 'Brawling', damage: 'thr', reach: 'C', parryStyle: 'none', natural: true },
    ],
  },
]

export const library: Game['library'] = {
  weapons: Object.values(RANGED),
  meleeWeapons: Object.values(MELEE),
  armour: Object.values(ARMOUR),
  gear: Object.values(GEAR),
  bodyPlans: BODY_PLANS,
  skills: COMMON_SKILLS,
  traits: [...KNOWN_TRAITS.map(({ name }) => knownTrait(name)), STONE_SKIN],
  spells: KNOWN_SPELLS,
  [NPC_TEMPLATES]: OPPONENTS,
}

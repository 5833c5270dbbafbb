import { drawn, layFloor, prepareFight } from '../../campaign/sample/moves'
import type { Tonight } from '../../campaign/sample/story'
import {
  floorPlan,
  HOUSE_RULES,
  matrixRun,
  PAYDAY,
  PLAYERS_WINDOW,
  realDice,
  WELCOME,
} from '../../campaign/sample/tour'
import type { Script } from '../../core/script'

const PLAN = `${WELCOME}

## Noodles on the barge
[[Auntie Brine]] has stopped eating. [[The courier’s case]] leaves [[Number Two cold store]] at dawn, and she wants it first. Negotiation (4) gets her to admit that the job came with the crew’s names on it.

${realDice('Pick Tin Lark, roll six dice and type them, as in `5 4 4 3 2 1`.')}

She wipes the table and lays down the [[Notice to night staff]].

${PLAYERS_WINDOW}

## In through the side door
Two guards are stamping their feet in [[Bay four]]. The foreman is in his office, and stays there until he hears a shot. [[Gull]] and [[Undertow]] wait to be brought in.

${floorPlan(
  [
    'Press **Roll NPC initiative**, then **Player’s initiative** for each runner.',
    'At this table the slowest goes first. Press **Interrupt** on Marrow’s row, or **Next** until her turn, and then **Shoot**.',
  ],
  'Numb fingers',
  'the foreman',
)}

## Locker 212
Four hundred lockers, and only the [[Cold store host]] knows which is paid for and never opened. [[Tariff]] has a password that nearly works.

${matrixRun('Tariff', 'Jack in', 'and press **System test**')}

## The buyer
If they leave by the front, [[Ms Calloway]] is on [[The loading dock]] with [[Bulwark]], a machine gun and a job offer. This fight has no floor plan, and needs none.

${HOUSE_RULES}

## Breakfast
The case is empty but for a card with tomorrow’s date. Auntie pays anyway.

${PAYDAY}`

const NOTICE = `**Bay four is closed for defrosting** from 02:00 until dawn.

- Nothing is being defrosted. Do not ask.
- A visitor will collect one item. She is not to be signed in.
- Gloves are no longer supplied.

Staff who hear knocking from the lockers are reminded that it is the pipes.`

function addOpposition(script: Script): string[] {
  return [
    script.character('Ms Calloway', {
      gmNotes:
        'The buyer. She wants to reach her car, 15 m off, and does nothing else. If the crew lie in wait for her, pick Fight ▸ Ambush before initiative.',
      sheet: {
        attributes: { bod: 2, qui: 3, str: 2, cha: 5, int: 5, wil: 4 },
        skills: [{ id: 'negotiation', name: 'Negotiation', attribute: 'cha', rating: 6 }],
        armour: [{ id: 'suit', name: 'Lined suit', ballistic: 3, impact: 1, coverage: 'clothing' }],
      },
    }),
    script.character('Bulwark', {
      gmNotes:
        'Ms Calloway’s bodyguard. Before initiative, pick Protection ▸ Guard someone. In his phase, press Bodyguard and walk her to the car.',
      sheet: {
        metatype: 'troll',
        attributes: { bod: 9, qui: 4, str: 8, cha: 2, int: 4, wil: 4 },
        reactionBonus: 2,
        initiativeDice: 2,
        skills: [
          { id: 'bodyguard', name: 'Bodyguard', rating: 5 },
          { id: 'pistols', name: 'Pistols', rating: 4 },
          { id: 'unarmed', name: 'Unarmed Combat', attribute: 'str', rating: 5 },
        ],
        weapons: [{ id: 'pistol', name: 'Oversized pistol', power: 9, level: 'M' }],
        armour: [{ id: 'vest', name: 'Plated vest', ballistic: 4, impact: 3, coverage: 'vest' }],
      },
    }),
    script.character('Gantry gunner', {
      gmNotes:
        'Covers the open floor between the crew and the car. In her first phase, press Suppress: the belt is good for three passes.',
      sheet: {
        attributes: { bod: 4, qui: 3, str: 5, cha: 2, int: 3, wil: 3 },
        skills: [{ id: 'heavy', name: 'Heavy Weapons', attribute: 'str', rating: 4 }],
        weapons: [
          {
            id: 'lmg',
            name: 'Belt-fed gun',
            kind: 'lmg',
            power: 7,
            level: 'S',
            modes: 'BF/FA',
            magazine: 120,
            recoilCompensation: 4,
          },
        ],
        armour: [{ id: 'jacket', name: 'Dock jacket', ballistic: 4, impact: 3 }],
        headgear: 'hardhat',
      },
    }),
  ]
}

function prepareBayFour(script: Script): void {
  const fight = prepareFight(script, 'Bay four')
  script.run('encounter.add-extras', fight, { name: 'Night guard', count: 2 })
  script.run('encounter.add-extras', fight, { name: 'Foreman', body: 5, weapon: 'shotgun', hidden: true })
  layFloor(script, fight.encounterId, {
    name: 'Ground floor',
    width: 20,
    height: 14,
    walls: [
      ...drawn('wall', [1, 6], [1, 1], [19, 1], [19, 13], [1, 13], [1, 8]),
      ...drawn('door', [1, 6], [1, 8]),
      ...drawn('wall', [15, 1], [15, 3]),
      ...drawn('door', [15, 3], [15, 4]),
      ...drawn('wall', [15, 4], [15, 10]),
      ...drawn('door', [15, 10], [15, 11]),
      ...drawn('wall', [15, 11], [15, 13]),
      ...drawn('wall', [15, 7], [19, 7]),
      ...drawn('good', [7, 2], [10, 2], [10, 3], [7, 3], [7, 2]),
      ...drawn('partial', [12, 9], [12, 12]),
      ...drawn('partial', [6, 11], [9, 11]),
    ],
    places: {
      Marrow: [5.5, 6.5],
      'Tin Lark': [5.5, 9.5],
      Heron: [3.5, 4.5],
      Tariff: [2.5, 9.5],
      Undertow: [2.5, 2.5],
      Gull: [3.5, 11.5],
      'Night guard 1': [12.5, 5.5],
      'Night guard 2': [13.5, 10.5],
      Foreman: [17.5, 3.5],
    },
    inSight: [
      [0, 0],
      [15, 14],
    ],
  })
}

function prepareLoadingDock(script: Script): void {
  const characters = addOpposition(script)
  const fight = prepareFight(script, 'The loading dock')
  script.run('encounter.add-cast', fight, { characters })
  script.run('encounter.add-extras', fight, { name: 'Dock guard', count: 2 })
  script.run('sr3.scene', fight, { light: 'partial' })
}

export const tonight: Tonight = {
  title: 'Twelve below',
  plan: PLAN,
  handout: { title: 'Notice to night staff', look: 'memo', source: 'Harbour Cold Storage', body: NOTICE },
  fee: { amount: 40_000, reason: 'Fetched the case' },
  award: { karma: 4, reason: 'Came in from the cold' },
  prepare(script) {
    prepareBayFour(script)
    prepareLoadingDock(script)
    const steps = '3: Probe 4\n7: Killer 5, passive alert\n12: "The freezer doors lock", active alert'
    script.run('host.prepare', {}, { name: 'Cold store host', securityValue: 4, steps })
  },
}

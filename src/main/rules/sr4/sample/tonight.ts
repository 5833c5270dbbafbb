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
import { skill } from './cast'

const PLAN = `${WELCOME}

## Tea with the botanist
[[Dr Marguerite Osei]] is delighted with [[The six cuttings]], and wants them planted in [[The Pomona Tower]] tonight. Perception (2) spots a claim form under her teapot, already filled in.

${realDice('Pick Gannet, roll seven dice and type them, as in `6 5 4 3 3 2 1`, or just the hits.')}

Then every commlink in the room chimes: [[Last apple tree feared lost]].

${PLAYERS_WINDOW}

## Under glass
Two watchmen are eating the tomatoes in [[The potting floor]]. Their sergeant is asleep in the pump room until he hears a shot. [[Sparrow]] and [[Lamplighter]] wait to be brought in.

${floorPlan(
  [
    'Press **Roll NPC initiative**, then **Player’s initiative** for each runner.',
    'Press **Next** until it is Gannet’s turn, then **Shoot**.',
  ],
  'Through the leaves',
  'the sergeant',
)}

## The last door
The way to the roof answers to the [[Pomona building node]], which believes that this is still a luxury address. [[Dewey]] would like a word with it.

${matrixRun('Dewey', 'Hack it', 'and his card says what he can try next')}

## A few questions
[[The Adjuster]] waits in [[The rooftop greenhouse]] with two guards and a recorder. He would sooner hear who hired them than fight. This fight has no floor plan, and needs none.

${HOUSE_RULES}

## First light
Six twigs in six pots, forty floors up. The doctor pays, and does not meet anyone’s eye.

${PAYDAY}`

const NEWS = `The only living stock of the **Harbour Russet** was stolen last month from a bankrupt seed vault, its insurers confirmed today.

“They were like children to me,” said Dr Marguerite Osei, who stands to receive 2.4 million nuyen.

The cuttings are presumed dead. *A reward is offered for proof.*`

function preparePottingFloor(script: Script): void {
  const fight = prepareFight(script, 'The potting floor')
  script.run('encounter.add-extras', fight, { name: 'Watchman', count: 2 })
  script.run('encounter.add-extras', fight, { name: 'Sergeant', skill: 4, weapon: 'shotgun', hidden: true })
  layFloor(script, fight.encounterId, {
    name: 'Fortieth floor',
    width: 20,
    height: 14,
    walls: [
      ...drawn('wall', [1, 6], [1, 3], [3, 1], [19, 1], [19, 13], [3, 13], [1, 11], [1, 8]),
      ...drawn('door', [1, 6], [1, 8]),
      ...drawn('wall', [15, 1], [15, 6]),
      ...drawn('door', [15, 6], [15, 7]),
      ...drawn('wall', [15, 7], [15, 13]),
      ...drawn('partial', [7, 3], [13, 3]),
      ...drawn('partial', [8, 9], [14, 9]),
      ...drawn('good', [8, 11], [10, 11], [10, 12], [8, 12], [8, 11]),
    ],
    places: {
      Gannet: [5.5, 6.5],
      Pallet: [6.5, 9.5],
      Wick: [4.5, 4.5],
      Dewey: [2.5, 8.5],
      Lamplighter: [4.5, 2.5],
      Sparrow: [4.5, 11.5],
      'Watchman 1': [12.5, 5.5],
      'Watchman 2': [13.5, 10.5],
      Sergeant: [17.5, 3.5],
    },
    inSight: [
      [0, 0],
      [15, 14],
    ],
  })
}

function prepareRooftop(script: Script): void {
  const adjuster = script.character('The Adjuster', {
    gmNotes: 'Works for the insurer, and would rather have a confession than a body.',
    sheet: {
      attributes: { bod: 4, agi: 5, rea: 4, str: 4, cha: 4, int: 4, log: 4, wil: 4, edg: 3 },
      initiativePasses: 2,
      skills: [
        skill('Blades', 'agi', 4),
        skill('Pistols', 'agi', 3),
        skill('Dodge', 'rea', 3),
        skill('Negotiation', 'cha', 4),
      ],
      weapons: [{ id: 'pistol', name: 'Company pistol', ap: -1, ammunition: 'gel', sight: 'laser' }],
      meleeWeapons: [{ id: 'cane', name: 'Sword cane', dv: 2, reach: 1 }],
      armour: [{ id: 'suit', name: 'Lined suit', ballistic: 5, impact: 3 }],
    },
  })
  const fight = prepareFight(script, 'The rooftop greenhouse')
  script.run('encounter.add-extras', fight, { name: 'Roof guard', count: 2, weapon: 'smg' })
  script.run('encounter.add-cast', fight, { characters: [adjuster] })
}

export const tonight: Tonight = {
  title: 'Forty floors up',
  plan: PLAN,
  handout: { title: 'Last apple tree feared lost', look: 'newsfeed', source: 'Metro Morning', body: NEWS },
  fee: { amount: 24_000, reason: 'Planted the cuttings' },
  award: { karma: 4, reason: 'Left something growing' },
  prepare(script) {
    preparePottingFloor(script)
    prepareRooftop(script)
    const steps = '0: IC 3\n2: "The sprinklers come on"\n4: cut the link'
    script.run('host.prepare', {}, { name: 'Pomona building node', rating: 3, steps })
  },
}

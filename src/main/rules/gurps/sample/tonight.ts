import { drawn, layFloor, prepareFight } from '../../campaign/sample/moves'
import type { Tonight } from '../../campaign/sample/story'
import { floorPlan, HOUSE_RULES, PAYDAY, PLAYERS_WINDOW, realDice, tryIt, WELCOME } from '../../campaign/sample/tour'
import type { Script } from '../../core/script'
import { knownTrait } from '../character/known-traits'

const PLAN = `${WELCOME}

## Fifty miles an hour
We left the truck flat out on [[The Salt Road]], with the [[Raider outrider]] in the mirror. A washout is coming up: Driving-2, or the mail goes everywhere.

${realDice('Pick Odile, roll three dice and type them, as in `4 3 5`, or just the total.')}

Either way one sack bursts, and [[A letter for Tomas Fenn]] lands in her lap.

${PLAYERS_WINDOW}

## Shake him off
He only wants to see which way they turn.

${tryIt('a chase', 'Press **Play turn 1** on the chase’s card, at the left, then Enter on each form, and see who gains. **The chase ▸ End it** stops it whenever you like.')}

## Water
The radiator is dry, and two armed squatters have the only tap for thirty miles: [[The pump house]]. [[Cobb the engineer|Cobb]] is in the back room until he hears a shot.

${floorPlan(['Odile is the quickest, and acts first. Press **Shoot**.'], 'Into the glare', 'Cobb')}

## The ford
[[Harrow Quill]] would trade the whole road for [[The dead man’s letters]]. Refuse him, and it is an [[Ambush at the ford]]. This fight has no floor plan, and needs none.

${tryIt('a secret check', 'Before that fight, press **Secret check** and then **Check** to learn who notices him. It uses the rolls that the players handed in beforehand, so nobody hears dice.')}

${HOUSE_RULES}

## Last collection
Lamps, soup, and a receipt for every sack but one.

${PAYDAY}`

const LETTER = `Tomas,

The well is where you said, and it is **sweet**. Forty feet down, and enough for a town. I have told nobody, but Quill has noticed that I am never thirsty.

You have not answered my last three. Are you angry, or only dead?`

function preparePumpHouse(script: Script): void {
  const fight = prepareFight(script, 'The pump house')
  script.run('encounter.add-extras', fight, { name: 'Squatter', count: 2, skill: 11 })
  script.run('encounter.add-extras', fight, { name: 'Cobb', iq: 12, weapon: 'club', hidden: true })
  layFloor(script, fight.encounterId, {
    name: 'The yard',
    width: 18,
    height: 13,
    walls: [
      ...drawn('wall', [12.5, 5], [12.5, 2], [17, 2], [17, 11], [12.5, 11], [12.5, 6.5]),
      ...drawn('door', [12.5, 5], [12.5, 6.5]),
      ...drawn('wall', [12.5, 8], [14, 8]),
      ...drawn('door', [14, 8], [15.5, 8]),
      ...drawn('wall', [15.5, 8], [17, 8]),
      ...drawn('good', [1, 1], [5, 1], [5, 3], [1, 3], [1, 1]),
      ...drawn('partial', [9.5, 8.5], [9.5, 11.5]),
    ],
    places: {
      'Odile Fenn': [5.2, 5, 2],
      'Bram Okoro': [3.5, 8, 1],
      'Wren Halloway': [5.2, 11, 1],
      'Squatter 1': [9.5, 5.5, 5],
      'Squatter 2': [10.4, 10, 5],
      Cobb: [14.7, 9.5, 0],
    },
    inSight: [
      [0, 0],
      [12.5, 13],
    ],
  })
}

function prepareAmbush(script: Script): void {
  const chief = script.character('Harrow Quill', {
    notes: 'Leads the riders who work the ford.',
    gmNotes: 'Wants one letter, not the truck. Runs once two of his riders are down.',
    sheet: {
      attributes: { st: 12, dx: 11, iq: 10, ht: 11 },
      combat: { male: true },
      traits: [knownTrait('Combat Reflexes')],
      skills: [
        { id: 'rifle-skill', name: 'Guns (Rifle)', difficulty: 'easy', points: 4 },
        { id: 'sword-skill', name: 'Broadsword', points: 8 },
      ],
      weapons: [
        {
          id: 'carbine',
          name: 'Saddle carbine',
          skill: 'Guns (Rifle)',
          damage: '3d',
          accuracy: 3,
          rateOfFire: 1,
          magazine: 7,
          bulk: -4,
          longArm: true,
        },
      ],
      meleeWeapons: [{ id: 'machete', name: 'Salt machete', damage: 'sw+1' }],
      armour: [
        { id: 'coat', name: 'Tyre-tread coat', dr: 3, covers: 'jacket', flexible: true },
        { id: 'helmet', name: 'Miner’s helmet', dr: 3, covers: 'skull' },
      ],
    },
  })
  const fight = prepareFight(script, 'Ambush at the ford')
  script.run('encounter.add-cast', fight, { characters: [chief] })
  script.run('encounter.add-extras', fight, { name: 'Raider', count: 3, skill: 11, dr: 1 })
}

export const tonight: Tonight = {
  title: 'Return to sender',
  plan: PLAN,
  handout: { title: 'A letter for Tomas Fenn', look: 'letter', source: 'C.', body: LETTER },
  fee: { amount: 900, reason: 'Return wages' },
  award: { points: 3, reason: 'Home safe' },
  prepare(script) {
    preparePumpHouse(script)
    prepareAmbush(script)
  },
}

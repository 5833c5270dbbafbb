import { isPlayerCharacter } from '@shared/model/lookups'
import { sum } from '@shared/numbers'
import { techniqueSchema } from '@shared/systems/gurps/combat'
import { gearSchema } from '@shared/systems/gurps/items'
import { skillSchema } from '@shared/systems/gurps/sheet'
import {
  HOW_TO_WRITE_DAMAGE,
  isWeaponDamage,
  meleeWeaponSchema,
  rangedWeaponSchema,
} from '@shared/systems/gurps/weapons'
import { formatNumber, listOf, sameName } from '@shared/text'
import { balance } from '../../../campaign/ledger'
import { explain, term } from '../../../core/explain'
import type { Form } from '../../../core/form'
import type { Commit } from '../../../core/game'
import { characterState } from '../../../core/procedure'
import { skillOrDefault } from '../../character/abilities'
import { knownTrait } from '../../character/known-traits'
import { has } from '../../character/modifiers'
import { effectsFrom } from '../../character/usual-effects'
import { askPoints } from '../../creation/advancement'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../../kit'
import { POINTS } from '../../points/purse'
import { CLASSES, MACHINE_PISTOL, PRIMARY_SKILLS, type TaughtSkill } from './curriculum'
import { ID } from './style'
import { ruled } from '../../../effects/ruled'
import { KATA } from '../../numbers/scenes'

const STATED_COST = 36
const MOST_NAMED = 4
const ADVANTAGES = [
  { name: 'Ambidexterity', kind: 'ambidexterity' },
  { name: 'Combat Reflexes', kind: 'reflexes' },
] as const

interface Studied {
  name: string
  points: number
}

function shortOf(known: Studied[], wanted: Studied[]): Studied[] {
  return wanted.filter(({ name, points }) => !known.some((each) => sameName(each.name, name) && each.points >= points))
}

function pointsShort(known: Studied[], wanted: Studied[]): number {
  const pointsIn = (name: string): number => known.find((each) => sameName(each.name, name))?.points ?? 0
  return sum(shortOf(known, wanted).map(({ name, points }) => points - pointsIn(name)))
}

/** Adds what is missing from a list on the sheet, and raises what is too low. */
function teach<Item extends Studied>(known: Item[], wanted: Studied[], make: (taught: Studied) => Item): void {
  for (const taught of shortOf(known, wanted)) {
    const item = known.find(({ name }) => sameName(name, taught.name))
    if (item) item.points = taught.points
    else known.push(make(taught))
  }
}

function tick(form: Form, what: string, missing: string[]): void {
  const names =
    missing.length > MOST_NAMED
      ? [...missing.slice(0, MOST_NAMED - 1), `${missing.length - MOST_NAMED + 1} more`]
      : missing
  form.note(missing.length === 0 ? `✓ ${what}: met.` : `✗ ${what}: lacks ${listOf(names)}.`)
}

function tickAverage(
  play: GurpsPlay,
  form: Form,
  cleric: GurpsCharacter,
  what: string,
  skills: TaughtSkill[],
  least?: number,
): void {
  if (!least) return
  const average = sum(skills.map((each) => skillOrDefault(play, cleric, each.name, each).level.value)) / skills.length
  form.note(
    `${average >= least ? '✓' : '✗'} ${what} average ${formatNumber(Math.floor(average * 10) / 10)}, and need ${least}.`,
  )
}

/** The source gives the pistol no damage, so the GM does. */
function askPistol(play: GurpsPlay, form: Form, { sheet }: GurpsCharacter): Commit | null {
  if (!form.toggle('pistol', 'Issue a Cleric’s pistol and reloading rig')) return null
  const damage = form.text('damage', 'Its damage', { initial: '2d+2' })
  if (!isWeaponDamage(damage)) form.reject('damage', `Damage ${HOW_TO_WRITE_DAMAGE}.`)
  return () => {
    const pistol = { name: 'Cleric’s pistol, 5.7mmC', skill: MACHINE_PISTOL, damage, magazine: 30, rateOfFire: 9 }
    const butt = { name: 'Studded pistol butt', skill: 'Axe/Mace', damage: 'thr+1', type: 'cr' }
    sheet.weapons.push(rangedWeaponSchema.parse({ id: play.newId(), ...pistol }))
    sheet.meleeWeapons.push(meleeWeaponSchema.parse({ id: play.newId(), ...butt }))
    const rig = { name: 'Cleric’s reloading rig', effects: effectsFrom({ reloadingRig: 1 }) }
    sheet.gear.push(gearSchema.parse({ id: play.newId(), ...rig }))
  }
}

const training = step({
  id: 'gurps.grammaton',
  state: characterState,
  ask(play, form, { characterId }) {
    const cleric = play.character(characterId)
    const { sheet } = cleric
    form.heading(`${cleric.name}: Grammaton training`, 'Add what is lacking')
    const rank = form.choice(
      'class',
      'Class',
      CLASSES.map(({ name }, index) => ({ value: String(4 - index), label: name.replace(' Class', ''), item: index })),
      { ruleId: ID },
    )
    const classes = CLASSES.slice(0, rank + 1)
    const { name, averages } = CLASSES[rank] as (typeof CLASSES)[number]
    const secondary = classes.flatMap((each) => each.secondary)
    const maneuvers = classes.flatMap((each, index) =>
      each.maneuvers.map((maneuver) => ({ ...maneuver, points: index < rank ? 2 : 0 })),
    )
    const lacking = (known: Studied[], wanted: Studied[]): string[] => shortOf(known, wanted).map((each) => each.name)
    const advantages = ADVANTAGES.filter(({ kind }) => !has(play, cleric, kind)).map((each) => each.name)

    tick(form, 'Advantages', advantages)
    tick(form, 'Primary skills', lacking(sheet.skills, PRIMARY_SKILLS))
    tickAverage(play, form, cleric, 'Primary skills', PRIMARY_SKILLS, averages.primary)
    tick(form, 'Secondary skills', lacking(sheet.skills, secondary))
    tickAverage(play, form, cleric, 'Secondary skills', secondary, averages.secondary)
    tick(
      form,
      rank > 0 ? 'Maneuvers, with 2 points in each earlier one' : 'Maneuvers',
      lacking(sheet.techniques, maneuvers),
    )
    const skills = [...PRIMARY_SKILLS, ...secondary]
    const cost = form.show(
      'Points for what is lacking',
      ruled(
        play,
        KATA.training,
        cleric,
        explain(
          term('Skills', pointsShort(sheet.skills, skills), ID),
          term('Maneuvers', pointsShort(sheet.techniques, maneuvers), ID),
          ...advantages.map((each) => term(each, knownTrait(each).points, ID)),
        ),
      ),
    )
    form.note(`The source states ${STATED_COST} points for the Fourth Class. Raising the averages is left to you.`)
    const initial = balance(play, cleric, POINTS).value >= cost
    const mayPay = isPlayerCharacter(cleric) && !sheet.build.open && cost > 0
    const pays = mayPay && form.toggle('pay', 'Pay from character points', { initial })
    const pay = pays ? askPoints(play, form, cleric, `Grammaton training, ${name}`, cost) : null
    const issue = askPistol(play, form, cleric)

    return () => {
      sheet.traits.push(...advantages.map((each) => knownTrait(each, play.newId())))
      teach(sheet.skills, skills, (taught) => skillSchema.parse({ id: play.newId(), ...taught }))
      teach(sheet.techniques, maneuvers, (taught) => techniqueSchema.parse({ id: play.newId(), ...taught }))
      issue?.()
      pay?.()
      play.say(`${cleric.name} takes Grammaton training, ${name}`)
    }
  },
})

export const trainingProcedure: GurpsProcedure = {
  steps: [training],
  offers: { sheet: () => ({ label: 'Grammaton training' }) },
}

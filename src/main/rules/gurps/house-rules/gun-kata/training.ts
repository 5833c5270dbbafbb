import { techniqueSchema } from '@shared/systems/gurps/combat'
import { skillSchema } from '@shared/systems/gurps/sheet'
import { DAMAGE_PATTERN, meleeWeaponSchema, rangedWeaponSchema } from '@shared/systems/gurps/weapons'
import { formatNumber, listOf, sameName } from '@shared/text'
import { sum } from '../../../core/dice'
import type { Form } from '../../../core/form'
import { characterState, type Commit } from '../../../core/procedure'
import { skillOrDefault } from '../../character/abilities'
import { FIGHT_MENU } from '../../combat/attack-form'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../../kit'
import { CLASSES, MACHINE_PISTOL, PRIMARY_SKILLS, type TaughtSkill } from './curriculum'
import { ID } from './style'

const STATED_COST = 36
const MOST_NAMED = 4

interface Studied {
  name: string
  points: number
}

function shortOf(known: Studied[], wanted: Studied[]): Studied[] {
  return wanted.filter(({ name, points }) => !known.some((each) => sameName(each.name, name) && each.points >= points))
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

function tickAverage(form: Form, cleric: GurpsCharacter, what: string, skills: TaughtSkill[], least?: number): void {
  if (!least) return
  const average = sum(skills.map((each) => skillOrDefault(cleric, each.name, each).level.value)) / skills.length
  form.note(
    `${average >= least ? '✓' : '✗'} ${what} average ${formatNumber(Math.floor(average * 10) / 10)}, and need ${least}.`,
  )
}

/** The source gives the pistol no damage, so the GM does. */
function askPistol(play: GurpsPlay, form: Form, { sheet }: GurpsCharacter): Commit | null {
  if (!form.toggle('pistol', 'Issue a Cleric’s pistol and reloading rig')) return null
  const damage = form.text('damage', 'Its damage', { initial: '2d+2' })
  if (!DAMAGE_PATTERN.test(damage)) form.reject('damage', 'Write damage like 2d+2.')
  return () => {
    const pistol = { name: 'Cleric’s pistol, 5.7mmC', skill: MACHINE_PISTOL, damage, magazine: 30, rateOfFire: 9 }
    const butt = { name: 'Studded pistol butt', skill: 'Axe/Mace', damage: 'thr+1', type: 'cr' }
    sheet.weapons.push(rangedWeaponSchema.parse({ id: play.newId(), ...pistol }))
    sheet.meleeWeapons.push(meleeWeaponSchema.parse({ id: play.newId(), ...butt }))
    sheet.combat.reloadingRig = true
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
    const { ambidexterity, reflexes } = sheet.combat

    tick(form, 'Advantages', [...(ambidexterity ? [] : ['Ambidexterity']), ...(reflexes ? [] : ['Combat Reflexes'])])
    tick(form, 'Primary skills', lacking(sheet.skills, PRIMARY_SKILLS))
    tickAverage(form, cleric, 'Primary skills', PRIMARY_SKILLS, averages.primary)
    tick(form, 'Secondary skills', lacking(sheet.skills, secondary))
    tickAverage(form, cleric, 'Secondary skills', secondary, averages.secondary)
    tick(
      form,
      rank > 0 ? 'Maneuvers, with 2 points in each earlier one' : 'Maneuvers',
      lacking(sheet.techniques, maneuvers),
    )
    form.note(
      `The Fourth Class is stated to cost ${STATED_COST} points. Nothing is charged here, and raising averages is left to you.`,
    )
    const issue = askPistol(play, form, cleric)

    return () => {
      Object.assign(sheet.combat, { ambidexterity: true, reflexes: true })
      teach(sheet.skills, [...PRIMARY_SKILLS, ...secondary], (taught) =>
        skillSchema.parse({ id: play.newId(), ...taught }),
      )
      teach(sheet.techniques, maneuvers, (taught) => techniqueSchema.parse({ id: play.newId(), ...taught }))
      issue?.()
      play.say(`${cleric.name} takes Grammaton training, ${name}`)
    }
  },
})

export const trainingProcedure: GurpsProcedure = {
  steps: [training],
  offers: { character: (play, { id }) => !play.combatant(id) && { label: 'Grammaton training', group: FIGHT_MENU } },
}

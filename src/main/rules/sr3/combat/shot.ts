import { WEAPON_KINDS, type Weapon } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { askRounds, partlyEmpty, refill, roundsLeft } from '../../campaign/ammunition'
import { askTarget } from '../../campaign/targets'
import { explain, skipped, term, type MaybeTerm } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import { askGmModifier, characterState } from '../../core/procedure'
import { askCombatPool } from '../character/pools'
import { askSkill } from '../character/skills'
import { askSuccessTest, targetNumber } from '../dice/success-test'
import { step, type Sr3Character, type Sr3Procedure } from '../kit'
import { actionHint, askAction } from '../turn/actions'
import { defenceSteps, queueDefence } from './defence'
import { RANGES, rangeTerm } from './weapons'

const LASER_REACH = 50

function askWeapon(form: Form, shooter: Sr3Character): Weapon {
  const choices = shooter.sheet.weapons.map((item) => ({
    value: item.id,
    label: `${item.name} · ${item.power}${item.level} · ${roundsLeft(shooter, item)} left`,
    item,
  }))
  return form.choice('weapon', 'Weapon', choices, { none: `${shooter.name} has no weapon on the sheet.` })
}

function sightTerm(weapon: Weapon, metres: number): MaybeTerm {
  if (weapon.sight === 'smartlink') return term('Smartlink', -2)
  if (weapon.sight !== 'laser') return null
  return metres <= LASER_REACH ? term('Laser sight', -1) : skipped(`Laser sight: beyond ${LASER_REACH} m`, -1)
}

function askSituation(form: Form): MaybeTerm[] {
  const attacker = form.choice(
    'moving',
    'Shooter',
    labelled({ still: 'Still', walking: 'Walking', running: 'Running' }),
  )
  const target = form.choice(
    'targetMoving',
    'Target is',
    labelled({ moving: 'Moving', still: 'Stationary', running: 'Running' }),
  )
  return [
    term(`Shooter ${attacker}`, { still: 0, walking: 1, running: 4 }[attacker]),
    term(target === 'still' ? 'Target stationary' : 'Target running', { moving: 0, still: -1, running: 2 }[target]),
    form.toggle('cover', 'Partial cover') && term('Partial cover', 4),
  ]
}

const shoot = step({
  id: 'sr3.shoot',
  state: characterState,
  ask(play, form, { characterId }) {
    const shooter = play.character(characterId)
    form.heading(`${shooter.name} shoots`, 'Fire')
    const phase = play.combatant(shooter.id)?.state.phase
    const target = askTarget(play, form, shooter, { lastId: phase?.attacks.at(-1)?.targetId })
    const weapon = askWeapon(form, shooter)
    const metres = form.number('range', 'Range (m)', { initial: 5, decimal: true })
    const skill = askSkill(play, form, shooter, {
      name: weapon.skill || WEAPON_KINDS[weapon.kind].skill,
      linked: 'qui',
    })
    const pool = askCombatPool(play, form, shooter, { limit: skill.poolLimit })
    const modifier = askGmModifier(form)
    const situation = form.more(() => askSituation(form))

    const earlierTargets = new Set(phase?.attacks.map(({ targetId }) => targetId).filter((id) => id !== target.id)).size
    const recoil = phase?.attacks.length ?? 0
    const tn = targetNumber(
      play,
      shooter,
      rangeTerm(weapon, metres),
      sightTerm(weapon, metres),
      term('Recoil', recoil),
      term('Recoil compensation', -Math.min(recoil, weapon.recoilCompensation)),
      term('Further target', 2 * earlierTargets),
      ...situation,
      skill.defaulting,
      modifier,
    )
    const roll = askSuccessTest(play, form, shooter, {
      label: 'Attack',
      dice: explain(skill.dice, term('Combat Pool', pool.dice)),
      tn,
    })
    const payAction = askAction(play, shooter, 'simple')
    const fire = askRounds(form, 'weapon', shooter, weapon, 1)
    if (metres > RANGES[weapon.kind][3]) play.object(`${weapon.name} reaches ${RANGES[weapon.kind][3]} m at most.`)
    if (skill.defaulting && tn.value - skill.defaulting.amount >= 8) play.object('Nobody may default at TN 8 or more.')

    return () => {
      const { successes } = roll()
      payAction()
      pool.spend()
      fire()
      phase?.attacks.push({ weaponId: weapon.id, targetId: target.id, rounds: 1, switchCost: 0, paired: false })
      const shot = `${shooter.name} shoots at ${target.name}`
      if (successes === 0) return play.announce(`${shot} and misses`, [shooter, target])
      play.say(`${shot}: ${plural(successes, 'success', 'successes')}`)
      const { power, level, name } = weapon
      queueDefence(play, { attackerId: shooter.id, targetId: target.id, weapon: name, power, level, successes })
    }
  },
})

const reload = step({
  id: 'sr3.reload',
  state: characterState,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name} reloads`, 'Reload')
    const weapon = form.choice('weapon', 'Weapon', named(partlyEmpty(character)), {
      none: `${character.name}’s weapons are all full.`,
    })
    const payAction = askAction(play, character, 'simple')
    return () => {
      payAction()
      refill(character, weapon)
      play.announce(form.title, [character])
    }
  },
})

function needsReloading(character: Sr3Character): boolean {
  return partlyEmpty(character).length > 0
}

export const shotProcedures: Sr3Procedure[] = [
  {
    steps: [shoot, ...defenceSteps],
    offers: {
      actor: (play, character) =>
        character.sheet.weapons.length > 0 && { label: 'Shoot', key: 's', hint: actionHint(play, character, 'simple') },
    },
  },
  {
    steps: [reload],
    offers: {
      actor: (play, character) =>
        needsReloading(character) && { label: 'Reload', key: 'r', hint: actionHint(play, character, 'simple') },
      character: (play, character) => !play.combatant(character.id) && needsReloading(character) && { label: 'Reload' },
    },
  },
]

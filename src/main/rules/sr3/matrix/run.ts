// Jacking in, system tests, and getting out.
import { z } from 'zod'
import type { Forecast } from '@shared/api/views'
import type { Explained, Term } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import { SUBSYSTEMS, type ProgramUse, type Subsystem } from '@shared/systems/sr3/matrix'
import { askWhichHost, takeSteps } from '../../campaign/matrix/preparation'
import {
  engage,
  enterHost,
  foesOf,
  hasLeft,
  holderOf,
  hostOf,
  intrudersIn,
  leaveHost,
  runOf,
} from '../../campaign/matrix/icons'
import { atLeast, explain, plus, term } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import { askGmModifier, characterState } from '../../core/procedure'
import { chancesOf } from '../../core/rehearse'
import { asTerm, ruled } from '../../effects/ruled'
import { attributeTerm } from '../character/attributes'
import { askPool } from '../character/pools'
import { askSkill } from '../character/skills'
import { isOut, objectIfDown } from '../character/wounds'
import { askSkillTest, report } from '../checks/outcomes'
import { readingOf } from '../dice/reading'
import { askSuccessTest, MIN_TN, successTest, targetNumber } from '../dice/success-test'
import { step, type Sr3Character, type Sr3Play } from '../kit'
import { figure } from '../numbers/figure'
import type { RunProgram } from '../slots'
import { askAction, askFreeAction } from '../turn/actions'
import { attack, objectIfCrashed } from './cybercombat'
import {
  activePrograms,
  bestProgram,
  detectionFactor,
  hostValues,
  icRating,
  isIconDown,
  programTerms,
  hasOwnTurn,
} from './deck'
import { dumpShock } from './harm'
import { hostRules, raiseTally } from './sheaf'
import { MATRIX_FIGURES, MATRIX_NUMBERS } from './numbers'
import { queueTar, scramble, stopIc, watching } from './reactive-ic'

const ACTIONS = { free: 'Free', simple: 'Simple', complex: 'Complex' }

/** The last is the program that helps, where that is not the subsystem's own. */
const OPERATIONS = {
  other: ['Any other', 'access', 'simple'],
  logOn: ['Log on', 'access', 'complex'],
  analyse: ['Analyse security or a subsystem', 'control', 'simple'],
  analyseIcon: ['Analyse IC or an icon', 'control', 'free'],
  locate: ['Locate a file or a slave', 'index', 'complex'],
  locateIcon: ['Locate IC or a decker', 'index', 'complex', 'control'],
  file: ['Download, upload or edit a file', 'files', 'simple'],
  decrypt: ['Decrypt', 'files', 'simple', 'decrypt'],
  monitor: ['Monitor a slave', 'slave', 'simple'],
  slave: ['Control or edit a slave', 'slave', 'complex'],
  logOff: ['Log off gracefully', 'access', 'complex'],
} satisfies Record<string, Operation>
type Operation = [label: string, subsystem: Subsystem, action: keyof typeof ACTIONS, use?: ProgramUse]

const UTILITIES = [...Object.keys(SUBSYSTEMS), 'decrypt', 'other']

export const canJackIn = ({ sheet, status }: Sr3Character): boolean => (sheet.mpcp > 0 || !!sheet.ic) && !status.run

export const start = step({
  id: 'sr3.start-run',
  state: z.object({ characterId: idSchema.optional(), hostId: idSchema.optional() }),
  ask(play, form, { characterId, hostId }) {
    form.heading('Start a Matrix run', 'Jack in')
    const able = play.present.filter(canJackIn).sort((a, b) => Number(b.kind === 'pc') - Number(a.kind === 'pc'))
    const decker = characterId
      ? play.character(characterId)
      : form.choice('decker', 'Decker', named(able), {
          none: 'Nobody has a cyberdeck free. Set “Deck MPCP” on a sheet.',
        })
    if (characterId) form.heading(`${decker.name} starts a Matrix run`, 'Jack in')
    if (decker.status.run) throw new Refusal(`${decker.name} is already on a run.`)
    if (!canJackIn(decker)) throw new Refusal(`${decker.name} has no cyberdeck on the sheet.`)
    objectIfDown(play, decker)
    if (decker.status.plane !== 'physical' || decker.status.controls?.mode === 'jumped')
      play.raiseObjection(`${decker.name} is out of the body.`)
    const host = askWhichHost(play, form, hostRules, hostId)
    const isHunted = intrudersIn(play, host).some(({ kind }) => kind !== decker.kind)
    const legitimate =
      !!decker.sheet.ic ||
      form.toggle('legitimate', 'As one of its defenders', { initial: isHunted && decker.kind === 'npc' })
    return () => {
      enterHost(play, decker, { hostId: host.id, legitimate, loggedOn: legitimate })
      if (legitimate && isHunted && hasOwnTurn(decker)) engage(play, host, [decker])
      report(play, decker, `${decker.name} jacks in`)
      play.say(`${decker.name} starts a run on ${host.name}${takeSteps(play, hostRules, host)}`)
    }
  },
})

function subsystemRating(play: Sr3Play, decker: Sr3Character, subsystem: Subsystem): Explained {
  const host = hostOf(play, decker)
  const published = explain(
    term(`${SUBSYSTEMS[subsystem]} rating`, host.subsystems[subsystem]),
    host.alert !== 'none' && !runOf(decker).legitimate && figure(play, decker, MATRIX_FIGURES.alert, 'Alert'),
  )
  return ruled(play, MATRIX_NUMBERS.subsystem, decker, published, { values: { ...hostValues(host), subsystem } })
}

/** The host's test and each probe's. Their successes, the host's first. */
function askSecurity(play: Sr3Play, form: Form, decker: Sr3Character): () => Term[] {
  const host = hostOf(play, decker)
  if (runOf(decker).legitimate) return () => []
  form.section(host.name)
  const modifier = form.more(() => askGmModifier(form, 'hostModifier', 'Host’s GM modifier'))
  const tn = form.show('Detection Factor', atLeast(plus(detectionFactor(play, decker), modifier), MIN_TN))
  const usual = explain(term('Security Value', host.securityValue))
  const security = ruled(play, MATRIX_NUMBERS.security, decker, usual, { values: hostValues(host) })
  const rollers = [
    { key: 'hostDice', label: 'Security test', dice: form.show('Security dice', security) },
    ...watching(play, decker, 'probe').map((ic, index) => ({
      key: `probe${index + 1}`,
      label: ic.name,
      dice: icRating(play, ic).value,
    })),
  ]
  const rolls = rollers.map(({ key, label, dice }) => ({
    label,
    roll: form.roll(key, label, successTest(dice, tn, readingOf(play, null, dice))),
  }))
  return () => rolls.map(({ label, roll }) => term(label, roll().successes))
}

/** The form's first test is the decker's, and its second the host's. */
function contestOdds({ tests: [own, host] }: Form): Forecast {
  const against = chancesOf(host)
  const wins = sum(
    chancesOf(own).map((chance, successes) => (successes > 0 ? chance * sum(against.slice(0, successes + 1)) : 0)),
  )
  const bars = [
    { label: 'Succeeds', chance: wins },
    { label: 'Fails', chance: Math.max(0, 1 - wins) },
  ]
  return { title: 'Against the host', bars, assumes: 'The decker wins a tie.' }
}

function logOff(play: Sr3Play, decker: Sr3Character): void {
  if (activePrograms(play, decker).some(({ rating }) => rating.steps.some(({ ruleId }) => ruleId)))
    play.log('Programs revert, and the dice put into them return to the pool.', play.ruleBehind('programsInRun'))
  leaveHost(play, decker)
}

export const systemTest = step({
  id: 'sr3.system-test',
  state: characterState.extend({ logOff: z.boolean().default(false) }),
  ask(play, form, state) {
    const decker = play.character(state.characterId)
    form.heading(`${decker.name}: system test`, 'Roll')
    const [run, host] = [runOf(decker), hostOf(play, decker)]
    const choices = Object.entries<Operation>(OPERATIONS).map(([value, [label]]) => ({
      value,
      label,
      item: value as keyof typeof OPERATIONS,
    }))
    const operation = form.choice('operation', 'Operation', choices, {
      initial: state.logOff ? 'logOff' : run.loggedOn ? 'locate' : 'logOn',
    })
    const [label, usual, cost, use]: Operation = OPERATIONS[operation]
    const subsystem = form.choice('subsystem', 'Subsystem', labelled(SUBSYSTEMS), { initial: usual })
    const utilities = activePrograms(play, decker)
      .filter((each) => UTILITIES.includes(each.use))
      .map((item) => ({ value: item.id, label: `${item.name} ${item.rating.value}`, item }))
    const utility = form.choice<RunProgram | null>(
      'utility',
      'Utility',
      [{ value: 'none', label: 'None', item: null }, ...utilities],
      {
        initial: bestProgram(play, decker, use ?? subsystem)?.id,
      },
    )
    const skill = askSkill(play, form, decker, { name: 'Computer', linked: 'int', subject: 'Decking' })
    const pool = askPool(play, form, decker, 'hacking', { limit: skill.poolLimit })
    const action = play.combatant(decker.id)
      ? form.choice('action', 'Action', labelled(ACTIONS), { initial: cost })
      : 'simple'
    const terms = [
      ...subsystemRating(play, decker, subsystem).steps.map((each) => ({
        ...each,
        name: MATRIX_NUMBERS.subsystem.name,
      })),
      ...programTerms(utility, -1),
    ]
    const { roll } = askSkillTest(play, form, decker, {
      skill,
      terms,
      kind: 'systemTest',
      extraDice: [term('Hacking Pool', pool.dice)],
    })
    const pay = action === 'free' ? askFreeAction(play, decker) : askAction(play, decker, action)
    const [scrambler] = watching(play, decker, 'scramble')
    if (scrambler && operation === 'file') play.raiseObjection(`${scrambler.name} guards the data. Decrypt it first.`)
    if (operation === 'logOff' && holderOf(play, decker))
      play.raiseObjection(`Black IC holds ${decker.name}, who can only jack out.`)
    objectIfCrashed(play, decker)
    const security = askSecurity(play, form, decker)
    form.forecast(() => contestOdds(form))
    return () => {
      // The decker's dice go last, so that they are the ones on show when Karma Pool is offered.
      const [noticed, { successes }] = [security(), roll()]
      pay()
      pool.spend()
      const margin = explain(term(decker.name, successes), term(host.name, -(noticed[0]?.amount ?? 0)))
      const net = play.show('Net successes', ruled(play, MATRIX_NUMBERS.net, decker, margin, { values: { successes } }))
      const succeeds = successes > 0 && net >= 0
      const what =
        operation === 'other' || subsystem !== usual ? '' : ` (${label.charAt(0).toLowerCase()}${label.slice(1)})`
      const outcome = `${decker.name}’s ${SUBSYSTEMS[subsystem]} test${what} ${succeeds ? 'succeeds' : 'fails'}`
      report(play, decker, outcome)
      if (succeeds && operation === 'logOff') return logOff(play, decker)
      run.loggedOn ||= succeeds
      if (succeeds && operation === 'locateIcon') for (const each of Object.values(run.footing)) each.lostFor = 0
      if (scrambler && operation === 'decrypt') {
        if (succeeds) stopIc(play, scrambler)
        else play.queue(scramble, { characterId: decker.id, attackerId: scrambler.id })
      }
      queueTar(play, decker, watching(play, decker, 'tarBaby', 'tarPit'), utility)
      play.say(outcome + raiseTally(play, decker, ...noticed))
    }
  },
})

export const jackOut = step({
  id: 'sr3.end-run',
  state: characterState,
  skip: (play, { characterId }) => hasLeft(play, characterId),
  ask(play, form, { characterId }) {
    const decker = play.character(characterId)
    form.heading(`${decker.name} jacks out`, 'Jack out')
    const [run, holder] = [runOf(decker), holderOf(play, decker)]
    const isFree =
      (run.legitimate && !holder) || (!run.loggedOn && foesOf(play, decker).length === 0) || !!decker.sheet.ic
    const isSpared = isFree || form.toggle('spared', 'Just end the run, with no test or dump shock')
    if (isSpared)
      return () => {
        report(play, decker, form.title)
        logOff(play, decker)
      }
    const isPulled = isOut(play, decker) || (!!holder && form.toggle('pulled', 'Someone else pulls the plug'))
    const pay = isPulled ? null : holder ? askAction(play, decker, 'complex') : askFreeAction(play, decker)
    const roll =
      holder &&
      !isPulled &&
      askSuccessTest(play, form, decker, {
        label: 'Willpower',
        dice: explain(attributeTerm(play, decker, 'wil')),
        tn: targetNumber(
          play,
          decker,
          asTerm('IC rating', icRating(play, holder)),
          isIconDown(decker) && figure(play, holder, MATRIX_FIGURES.iconDown, 'The icon is down'),
          askGmModifier(form),
        ),
      })
    return () => {
      const isHeld = roll && roll().successes === 0
      pay?.()
      report(play, decker, isHeld ? `${decker.name} cannot jack out` : form.title)
      if (isHeld) return
      if (holder) play.queue(attack, { characterId: holder.id, partingId: characterId })
      play.queue(dumpShock, { characterId })
    }
  },
})

import { capitalised } from '@shared/text'
import { term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { characterState } from '../../core/procedure'
import { skillNamed } from '../character/skills'
import { stranger } from '../checks/other-party'
import { askSkillTest, TN_FIELD } from '../checks/outcomes'
import { attributeUse } from '../checks/ratings'
import type { Successes } from '../dice/successes'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { canHeal, healersFor } from './wound-levels'

const LEAST_MEDICINE = 5
const LIMBS = ['left arm', 'right arm', 'left leg', 'right leg']

function limbChoices(limbs: string[]): { value: string; label: string; item: string }[] {
  return limbs.map((item) => ({ value: item, label: capitalised(item), item }))
}

const sever = step({
  id: 'sr3.sever-limb',
  state: characterState,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    const { name, status } = character
    form.heading(`${name} loses a limb`, 'Record')
    const attached = limbChoices(LIMBS.filter((each) => !status.severedLimbs.includes(each)))
    const limb = form.choice('limb', 'Limb', attached, { none: `${name} has no limb left to lose.` })
    return () => {
      status.severedLimbs.push(limb)
      play.announce(`${name}’s ${limb} is severed`, [character])
    }
  },
})

function medicineOf({ sheet }: Sr3Character): number {
  return skillNamed(sheet, 'Medicine')?.rating ?? 0
}

function askOperation(play: Sr3Play, form: Form, patient: Sr3Character): Roll<Successes> {
  const doctors = healersFor(play, patient, 'Medicine').filter(
    ({ item }) => item.id !== patient.id && medicineOf(item) > 0,
  )
  const hired = { value: 'hired', label: 'A hired surgeon', item: null }
  const surgeon = form.choice<Sr3Character | null>('surgeon', 'Surgeon', [...doctors, hired])
  const medicine = surgeon
    ? medicineOf(surgeon)
    : form.number('medicine', 'Medicine', { initial: LEAST_MEDICINE, min: 1, max: 30 })
  if (medicine < LEAST_MEDICINE)
    play.raiseObjection(`Re-attaching a limb takes Medicine ${LEAST_MEDICINE}, and the surgeon has ${medicine}.`)
  const base = term('Set by the GM', form.number('tn', 'Target number', TN_FIELD))
  const skill = attributeUse('Medicine', medicine)
  return askSkillTest(play, form, surgeon ?? stranger(hired.label), { skill, terms: [base] }).roll
}

const operate = step({
  id: 'sr3.surgery',
  state: characterState,
  ask(play, form, { characterId }) {
    const patient = play.character(characterId)
    const { name, status } = patient
    form.heading(`Surgery on ${name}`, 'Operate')
    const limb = form.choice('limb', 'Re-attach', limbChoices(status.severedLimbs), {
      none: `${name} has no severed limb.`,
    })
    const checks = play.rules.surgeryChecks.map((check) => check(play, form))
    const roll = askOperation(play, form, patient)
    return () => {
      for (const record of checks) record?.()
      const saved = roll().successes > 0
      if (saved) status.severedLimbs = status.severedLimbs.filter((each) => each !== limb)
      play.announce(`${name}’s ${limb} ${saved ? 'is re-attached' : 'could not be re-attached'}`, [patient])
    }
  },
})

export const surgeryProcedures: Sr3Procedure[] = [
  {
    steps: [operate],
    offers: {
      character: (play, each) =>
        each.status.severedLimbs.length > 0 && canHeal(play, each) && { label: 'Re-attach a limb', group: 'Recover' },
    },
  },
  {
    steps: [sever],
    offers: {
      character: (play, each) =>
        each.status.physical > 0 && canHeal(play, each) && { label: 'Record a severed limb', group: 'Recover' },
    },
  },
]

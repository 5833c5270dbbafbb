import { isPlayerCharacter } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { clamp } from '@shared/numbers'
import {
  BUILD_METHODS,
  PRIORITY_COLUMNS,
  PRIORITY_LETTERS,
  type Build,
  type Priority,
  type PriorityColumn,
} from '@shared/systems/sr3/build'
import { TALENTS } from '@shared/systems/sr3/magic'
import { ATTRIBUTES, METATYPES, type Attribute, type Metatype, type Sheet } from '@shared/systems/sr3/sheet'
import { capitalised, formatNumber, listOf, plural } from '@shared/text'
import { post } from '../../campaign/ledger'
import { totalOfDice } from '../../core/dice'
import { explain, term } from '../../core/explain'
import { labelled, type Choice, type Form } from '../../core/form'
import { characterState } from '../../core/procedure'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { vehicleCosts } from '../rigging/vehicle'
import { budgets, buildProblems } from './build'
import { mostMagic } from './limits'
import { attributePointsLeft, buildPointsLeft, nuyenLeft } from './spending'
import { granted, MAGIC, RACES, racialModifier, RESOURCES, STARTING_CAP } from './tables'

export const START_BUILD = 'sr3.build'
export const FINISH_BUILD = 'sr3.finish-build'

const MOST_POINTS = 20
const MAGIC_NAMES = { mundane: 'None', ...TALENTS }
type Magic = keyof typeof MAGIC_NAMES

function priced<Key extends string>(
  keys: readonly Key[],
  name: (key: Key) => string,
  price: (key: Key) => string,
): Choice<Key>[] {
  return keys.map((key) => ({ value: key, label: `${name(key)} (${price(key)})`, item: key }))
}

/** Each column starts on the lowest letter that covers the choice, or else on the best letter still free. */
function askPriorities(form: Form, { build }: Sheet, metatype: Metatype, magic: Magic): Build['priorities'] {
  const taken: Priority[] = []
  const ask = (column: PriorityColumn, least?: Priority): Priority => {
    const free = PRIORITY_LETTERS.filter((letter) => !taken.includes(letter))
    const suggested = least ? free.findLast((letter) => letter <= least) : free[0]
    const choices = PRIORITY_LETTERS.map((item) => {
      const gives = column === 'metatype' || column === 'magic' ? '' : `: ${formatNumber(granted(column, item))}`
      return { value: item, label: `${item}${gives}`, item }
    })
    const initial = build.open && build.method === 'priorities' ? build.priorities[column] : suggested
    const letter = form.choice(`${column}Priority`, `${PRIORITY_COLUMNS[column]} priority`, choices, { initial })
    taken.push(letter)
    return letter
  }
  return {
    metatype: ask('metatype', RACES[metatype].priority),
    magic: ask('magic', MAGIC[magic].priority),
    attributes: ask('attributes'),
    skills: ask('skills'),
    nuyen: ask('nuyen'),
  }
}

function askResources(form: Form, { build }: Sheet): number {
  const choices = RESOURCES.map(({ nuyen, points }) => ({
    value: String(nuyen),
    label: `${formatNumber(nuyen)}¥ (${plural(points, 'point')})`,
    item: nuyen,
  }))
  return form.choice('nuyen', 'Resources', choices, { initial: String(build.nuyen) })
}

function askAttributes(form: Form, sheet: Sheet, metatype: Metatype): Sheet['attributes'] {
  form.section('Attribute points, before racial modifiers')
  const ratings = (Object.keys(ATTRIBUTES) as Attribute[]).map((key) => {
    const modifier = racialModifier(metatype, key)
    const min = Math.max(1, 1 - modifier)
    const bought = sheet.attributes[key] - racialModifier(sheet.metatype, key)
    const points = form.number(key, ATTRIBUTES[key], {
      initial: clamp(bought, min, MOST_POINTS),
      min,
      max: MOST_POINTS,
      hint: `${min} to ${STARTING_CAP}${modifier ? `, then ${modifier > 0 ? '+' : '−'}${Math.abs(modifier)}` : ''}`,
    })
    return [key, points + modifier]
  })
  return Object.fromEntries(ratings) as Sheet['attributes']
}

const start = step({
  id: START_BUILD,
  state: characterState,
  ask(play, form, { characterId }) {
    const { name, sheet } = play.character(characterId)
    form.heading(`Build ${name}`, sheet.build.open ? 'Change' : 'Go on to skills and gear')
    const method = form.choice('method', 'Method', labelled(BUILD_METHODS), { initial: sheet.build.method })
    const byPoints = method === 'points'
    const price = ({ points, priority }: (typeof RACES)[Metatype] | (typeof MAGIC)[Magic]): string =>
      byPoints ? plural(points, 'point') : priority
    const races = priced(METATYPES, capitalised, (key) => price(RACES[key]))
    const metatype = form.choice('metatype', 'Metatype', races, { initial: sheet.metatype })
    const talents = priced(
      Object.keys(MAGIC_NAMES) as Magic[],
      (key) => MAGIC_NAMES[key],
      (key) => price(MAGIC[key]),
    )
    const magic = form.choice('magic', 'Magic', talents, { initial: sheet.magic > 0 ? sheet.talent : 'mundane' })
    const chosen = {
      metatype,
      magic: magic === 'mundane' ? 0 : mostMagic(sheet),
      talent: magic === 'mundane' ? sheet.talent : magic,
      build: {
        open: true,
        method,
        priorities: byPoints ? { ...sheet.build.priorities } : askPriorities(form, sheet, metatype, magic),
        nuyen: byPoints ? askResources(form, sheet) : sheet.build.nuyen,
      },
      attributes: askAttributes(form, sheet, metatype),
    }
    const built = { ...sheet, ...chosen }
    if (byPoints) form.show('Build points left', buildPointsLeft(play, built))
    else form.show('Attribute points left', attributePointsLeft(play, built))
    for (const problem of buildProblems(play, built, vehicleCosts(play, play.character(characterId))))
      form.note(problem)
    return () => {
      Object.assign(sheet, chosen)
      if (play.encounter && play.combatant(characterId)) play.game.turns.settle(play, play.encounter)
      play.say(`${name} is being built by ${method}`)
    }
  },
})

function askStartingCash(play: Sr3Play, form: Form, character: Sr3Character): () => number {
  const { sheet } = character
  const initial = Math.max(0, Math.floor(nuyenLeft(play, sheet, vehicleCosts(play, character)).value / 10))
  const kept = form.amount('cash', 'Cash kept', { initial, hint: 'A tenth of the unspent nuyen' })
  const roll = form.roll('dice', 'Further cash, × 100¥', totalOfDice(3))
  return () => play.show('Starting cash', explain(term('Cash kept', kept), term('3d6 × 100', 100 * roll().total)))
}

const finish = step({
  id: FINISH_BUILD,
  state: characterState,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    const { name, sheet } = character
    form.heading(`Finish building ${name}`, 'Finish')
    if (!sheet.build.open) throw new Refusal(`${name} is not being built.`)
    const unspent = budgets(play, sheet, vehicleCosts(play, character))
      .filter(({ explained }) => explained.value > 0)
      .map(({ label, explained }) => `${label.toLowerCase()} ${formatNumber(explained.value)}`)
    const remarks = [
      ...(unspent.length > 0 ? [`Unspent: ${listOf(unspent)}.`] : []),
      ...buildProblems(play, sheet, vehicleCosts(play, character)).map((problem) => `Not legal. ${problem}`),
    ]
    for (const remark of remarks) form.note(remark)
    const cash = isPlayerCharacter(character) ? askStartingCash(play, form, character) : () => 0
    return () => {
      const amount = cash()
      sheet.build.open = false
      for (const remark of remarks) play.log(remark)
      post(play, character, { currency: 'nuyen', amount, kind: 'adjustment', reason: 'Starting cash' })
      play.say(`${name} is built${amount ? `, and starts with ${formatNumber(amount)}¥` : ''}`)
    }
  },
})

export const buildProcedures: Sr3Procedure[] = [
  {
    steps: [start, finish],
    offers: {
      sheet: (play, { id, sheet }) =>
        sheet.nature === 'person' && !sheet.build.open && !play.combatant(id) && { label: 'Character creation' },
    },
  },
]

import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import type { Sheet } from '@shared/systems/sr4/sheet'
import { formatNumber } from '@shared/text'
import type { ReadSheet } from '../character-format'
import { childNamed, type XmlElement } from '../xml'
import type { Improvement } from './improvements'
import { descendantsOf, flagOf, listIn, nameOf, sentences, textOf, type Save } from './save'

const PARTICULARS = {
  alias: 'Alias',
  metavariant: 'Metavariant',
  sex: 'Sex',
  age: 'Age',
  eyes: 'Eyes',
  hair: 'Hair',
  skin: 'Skin',
  height: 'Height',
  weight: 'Weight',
  movement: 'Movement',
  tradition: 'Tradition',
  stream: 'Stream',
  groupname: 'Group',
  totalkarma: 'Career karma',
  streetcred: 'Street cred',
  burntstreetcred: 'Burnt street cred',
  notoriety: 'Notoriety',
  publicawareness: 'Public awareness',
  magsplitadept: 'Magic for powers',
  magsplitmagician: 'Magic for spells',
}
const PASSAGES = ['concept', 'description', 'background', 'notes', 'gamenotes', 'groupnotes']

const READ_ELSEWHERE = `name playername mugshot metatype karma nuyen adept magician technomancer attributes magenabled
  resenabled initiategrade submersiongrade totaless physicalcmfilled stuncmfilled skills contacts spells powers
  techprograms martialarts martialartmaneuvers armors weapons cyberwares qualities lifestyles gears vehicles metamagics
  critterpowers improvements expenses spirits`

/** Chummer's settings, and what repeats the lists that are read. */
const BOOKKEEPING = `appversion dataversion gameedition settings metatypebp metatypecategory mutantcritterbaseskills
  essenceatspecialstart ignorerules iscritter created maxavail bp buildkarma buildmethod knowpts nuyenbp nuyenmaxbp
  initiationoverride critter uneducated uncouth infirm blackmarket groupmember skillgroups foci locations armorbundles
  weaponlocations improvementgroups initiationgrades clouddocumentid`

const KNOWN = new Set([...Object.keys(PARTICULARS), ...PASSAGES, ...`${READ_ELSEWHERE} ${BOOKKEEPING}`.split(/\s+/)])

const isBlank = (text: string): boolean => /^(0|false|)$/i.test(text)

function notesOf({ root }: Save, sheet: Sheet, name: string): string {
  const particulars = Object.entries(PARTICULARS).map(([field, label]) => {
    const text = textOf(root, field)
    return !isBlank(text) && text !== name && `${label}: ${text}`
  })
  const metatype = sheet.metatype === 'other' && `Metatype: ${textOf(root, 'metatype')}`
  const grades = childNamed(root, 'initiationgrades')?.children.map((grade) => textOf(grade, 'notes')) ?? []
  return [...PASSAGES.map((field) => textOf(root, field)), ...grades, sentences(metatype, ...particulars)]
    .filter(Boolean)
    .join('\n\n')
}

function asText(element: XmlElement): string {
  const fields = descendantsOf(element).filter(({ name, text }) => name !== 'guid' && !isBlank(text))
  return [element.text, ...fields.map(({ name, text }) => `${name} ${text}`)]
    .filter((text) => !isBlank(text))
    .join(', ')
}

/** The calendar, and anything that a later Chummer adds. */
function keepTheRest(save: Save): void {
  for (const element of save.root.children.filter(({ name }) => !KNOWN.has(name))) {
    const isList = element.children.some(({ children }) => children.length > 0)
    for (const each of isList ? element.children : [element])
      if (asText(each)) save.warn(`${each.name}: ${asText(each)}`)
  }
  const expenses = listIn(save.root, 'expenses', 'expense').flatMap((expense) => {
    const [date, amount, type, reason] = ['date', 'amount', 'type', 'reason'].map((field) => textOf(expense, field))
    return amount === '0' ? [] : `${date?.slice(0, 10)} ${amount} ${type?.toLowerCase()}, ${reason}`
  })
  if (expenses.length > 0) save.warn(`Expenses behind the balances: ${expenses.join('; ')}.`)
}

/** What a metatype or a quality makes of a lifestyle's cost. The basic kind leaves advanced lifestyles alone. */
function costFactor(lifestyle: XmlElement, improvements: Improvement[]): number {
  const isBasic = /^(Standard)?$/.test(textOf(lifestyle, 'type'))
  const applies = ({ type, enabled }: Improvement): boolean =>
    enabled && (type === 'LifestyleCost' || (isBasic && type === 'BasicLifestyleCost'))
  return Math.max(0, 1 + sum(improvements.filter(applies).map(({ amount }) => amount)) / 100)
}

function readLifestyles(save: Save, improvements: Improvement[]): ReadSheet['upkeep'] {
  return listIn(save.root, 'lifestyles', 'lifestyle').map((element) => {
    const name = `${textOf(element, 'lifestylename') || nameOf(element)} lifestyle`.slice(0, MAX_NAME_LENGTH)
    const share = textOf(element, 'percentage') ? save.whole(element, 'percentage', 900) / 100 : 1
    const [dice, multiplier] = [save.whole(element, 'dice'), save.whole(element, 'multiplier', 1_000_000)]
    const isUnrolled = dice * multiplier > 0 && !flagOf(save.root, 'created', true)
    const cost =
      save.decimal(element, 'cost', 1_000_000) *
      costFactor(element, improvements) *
      (1 + save.whole(element, 'roommates') / 10) *
      share
    const months = save.whole(element, 'months', 9999)
    const remarks = sentences(
      months > 1 && `${formatNumber(months)} months are paid for`,
      isUnrolled && `its starting cash, ${dice}d6 × ${formatNumber(multiplier)}, is still to be rolled`,
      ...(childNamed(element, 'qualities')?.children.map(nameOf) ?? []),
      textOf(element, 'notes'),
    )
    if (remarks) save.warn(`${name}: ${remarks.replace(/\n/g, '; ')}.`)
    return { name, amount: textOf(element, 'purchased') === 'True' ? 0 : Math.round(cost), period: 'month' }
  })
}

/** The starts of a PNG, a JPEG and a WebP in base64. */
const SHOWABLE_IMAGE = /^(iVBOR|\/9j\/|UklGR)/

function readPortrait(save: Save): string | undefined {
  const image = textOf(save.root, 'mugshot').replace(/\s+/g, '')
  if (SHOWABLE_IMAGE.test(image)) return image
  if (image) save.warn('The portrait is left out, as it is not a PNG, JPEG or WebP.')
  return undefined
}

/** Everything about the character that is not on the sheet. */
export function readBackground(
  save: Save,
  sheet: Sheet,
  improvements: Improvement[],
): Omit<ReadSheet, 'sheet' | 'warnings'> {
  const { root } = save
  const name = textOf(root, 'name') || textOf(root, 'alias')
  const amount = (field: string): number => save.whole(root, field, 1e12, -1e12)
  const background = {
    name,
    player: textOf(root, 'playername'),
    notes: notesOf(save, sheet, name),
    portrait: readPortrait(save),
    balances: { karma: amount('karma'), nuyen: amount('nuyen') },
    monitors: { physical: save.whole(root, 'physicalcmfilled'), stun: save.whole(root, 'stuncmfilled') },
    upkeep: readLifestyles(save, improvements),
  }
  keepTheRest(save)
  return background
}

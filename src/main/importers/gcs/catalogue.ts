import { Refusal } from '@shared/model/result'
import type { Sheet } from '@shared/systems/gurps/sheet'
import { listOf } from '@shared/text'
import type { CatalogueFormat, Shelf } from '../catalogue-format'
import { parseJson } from '../character-format'
import { parseXml } from '../xml'
import { readBodyPlan } from './body'
import { fromXml } from './from-xml'
import { readSheet } from './read'
import { calculated, nameAskedFor, rowsOf, type Row } from './rows'
import { skillNamed } from './skill-rows'
import { asLabel, asNotes, clamped, nodeOf, nodesOf, numberOf, textOf, tokenOf, type Node } from './values'

const EXTENSIONS = /\.(eqp|skl|adq|spl|gct|body)$/i
const JSON_MARKS =
  /^\s*\{[^[]{0,300}("rows"\s*:|"type"\s*:\s*"(template|body_type|hit_locations|\w+_list)"|"locations"\s*:)/
const XML_MARKS = /^\s*(<\?[^>]*>\s*|<!--[^>]*>\s*)*<(template|(advantage|skill|spell|equipment)_list)[\s>]/

const STAND_IN = 'Stands in'

type List = 'traits' | 'skills' | 'spells' | 'equipment'
type Lists = Pick<Sheet, 'traits' | 'skills' | 'techniques' | 'spells' | 'gear' | 'weapons' | 'meleeWeapons' | 'armour'>

/** From version 5 a library does not say what it holds, so its rows tell. */
function listOfRow({ node }: Row): List {
  const kind =
    tokenOf(node.type) || (/^[\w-]{17}$/.test(textOf(node.id)) ? textOf(node.id).charAt(0).toLowerCase() : '')
  if (/^e$|equipment/.test(kind) || (!kind && 'description' in node)) return 'equipment'
  if (/^[pr]$|spell/.test(kind) || (!kind && 'college' in node)) return 'spells'
  return /^[sq]$|skill|technique/.test(kind) || (!kind && 'difficulty' in node) ? 'skills' : 'traits'
}

function skillDefaults({ defaults }: Node, row: Row): Node[] {
  return nodesOf(defaults)
    .filter(({ type, name }) => tokenOf(type) === 'skill' && nameAskedFor(row, name))
    .sort((a, b) => (numberOf(b.modifier) ?? 0) - (numberOf(a.modifier) ?? 0))
}

/** The skill that each weapon is meant for. A reader that has it gives the weapon no correction for lacking it. */
function skillsToWield(rows: Row[]): Node[] {
  return rows.flatMap((row) =>
    nodesOf(row.node.weapons).flatMap((weapon) => {
      const best = skillDefaults(weapon, row).find((each) => !/buckler/i.test(skillNamed(row, each)))
      if (!best || (numberOf(best.modifier) ?? 0) < -2) return []
      const [name, specialization] = [best.name, best.specialization].map((each) => nameAskedFor(row, each))
      return { name, specialization, difficulty: 'dx/a', points: 8, notes: STAND_IN }
    }),
  )
}

/** Equipment in a library is not carried, and its totals include its contents. */
function asCarried(node: Node): Node {
  const { value, weight } = calculated(node)
  const calc = { extended_value: value, extended_weight: weight }
  return { ...node, equipped: true, state: 'equipped', quantity: 1, children: undefined, calc }
}

/** Reads a sheet that holds nothing but these rows. */
function readAlone(held: Partial<Record<List, Node[]>>, shelf: Shelf): Lists {
  const standIns = skillsToWield(Object.values(held).flatMap(rowsOf))
  const { sheet, warnings } = readSheet({
    version: 5,
    profile: {},
    ...held,
    skills: [...(held.skills ?? []), ...standIns],
  })
  for (const warning of warnings) if (!/check its level/.test(warning)) shelf.warnings.add(warning)
  const { traits, techniques, spells, gear, weapons, meleeWeapons, armour } = sheet
  const skills = sheet.skills.filter(({ notes }) => notes !== STAND_IN)
  return { traits, skills, techniques, spells, gear, weapons, meleeWeapons, armour }
}

/** A template's choices are the player's to make, so they are named and not taken. */
function withoutChoices(nodes: Node[], choices: string[]): Node[] {
  return nodes.flatMap((node) => {
    if (!node.children) return [node]
    if (/^(|not_applicable)$/.test(tokenOf(nodeOf(node.template_picker).type)))
      return [{ ...node, calc: undefined, children: withoutChoices(nodesOf(node.children), choices) }]
    const names = rowsOf(node.children).map(({ name }) => name)
    choices.push(`${textOf(node.name) || 'Choose'}: ${listOf(names)}`)
    return []
  })
}

/** A row of no points leads, and names what the rest came with. */
function addPackage(name: string, held: Partial<Record<List, Node[]>>, page: string, shelf: Shelf): void {
  const choices: string[] = []
  const taken = Object.entries(held).map(([list, nodes]) => [list, withoutChoices(nodes, choices)])
  const lists = readAlone(Object.fromEntries(taken), shelf)
  const notes = asNotes(...choices.map((each) => `Still to choose from ${each}`), page)
  const lead = { id: 'template', name: asLabel(`${name} (template)`), notes }
  shelf.add({ ...lists, traits: [lead, ...lists.traits] }, { page })
}

function addRow(row: Row, shelf: Shelf): void {
  const [list, { node }] = [listOfRow(row), row]
  const page = textOf(node.reference)
  if (list === 'equipment') {
    const isHeading = row.isContainer && !(node.base_value ?? node.value)
    const ranges = nodesOf(node.weapons).flatMap(({ range }) => textOf(range) || [])
    const goesBySt =
      !numberOf(node.rated_strength) && ranges.length > 0 && ranges.every((each) => /^(ST ?)?[x×]/i.test(each))
    // It is read onto a blank sheet, whose ST is 10.
    const more = { page, ...(goesBySt && { strength: 10 }) }
    return isHeading ? undefined : shelf.add(readAlone({ equipment: [asCarried(node)] }, shelf), more)
  }
  if (row.isContainer) {
    const isWhole = /meta_trait|ancestry|race/.test(tokenOf(node.container_type))
    return isWhole ? addPackage(row.name, { traits: [node] }, page, shelf) : undefined
  }
  const points = list === 'traits' ? {} : { points: numberOf(node.points) || 1, calc: undefined }
  const lists = readAlone({ [list]: [{ ...node, ...points, disabled: false }] }, shelf)
  const [best] = skillDefaults(node, row)
  for (const skill of best ? lists.skills : []) {
    const defaultModifier = clamped(numberOf(best?.modifier) ?? 0, -20, 0)
    Object.assign(skill, { defaultsTo: skillNamed(row, best ?? {}), defaultModifier })
  }
  // A spell's missile is thrown from the cast form.
  shelf.add(list === 'spells' ? { spells: lists.spells } : lists, { page })
}

function addTemplate(file: Node, name: string, shelf: Shelf): void {
  const equipment = rowsOf(file.equipment).map(({ node }) => ({ ...asCarried(node), quantity: node.quantity ?? 1 }))
  const [traits, skills, spells] = [nodesOf(file.traits ?? file.advantages), nodesOf(file.skills), nodesOf(file.spells)]
  if (traits.length + skills.length + spells.length + equipment.length > 0)
    addPackage(name, { traits, skills, spells, equipment }, textOf(traits[0]?.reference), shelf)
}

function addBodyPlan(file: Node, name: string, shelf: Shelf): void {
  const plan = readBodyPlan(file, (text) => shelf.warnings.add(`${name}: ${text}`), asLabel(name))
  if (!plan) throw new Refusal('it has no locations')
  shelf.add({ bodyPlans: [plan] })
}

function parsed(text: string): Node {
  if (!/^\s*</.test(text)) return nodeOf(parseJson(text))
  const root = parseXml(text)
  if (root.name === 'template') return fromXml(root)
  const { advantages, skills, spells, equipment } = fromXml({ ...root, children: [root] })
  return { rows: [advantages, skills, spells, equipment].flatMap(nodesOf) }
}

export const gcsCatalogue: CatalogueFormat = {
  name: 'GCS',
  system: 'gurps',
  recognises: (text, path) =>
    (EXTENSIONS.test(path) && text.trim() !== '') ||
    XML_MARKS.test(text.slice(0, 5000)) ||
    (JSON_MARKS.test(text.slice(0, 1000)) && /"version"\s*:/.test(text)),

  read({ text, path }, shelf) {
    const file = parsed(text)
    const name = path.replace(/^.*\/|\.[^.]*$/g, '')
    if (file.profile || file.attributes) throw new Refusal('it is a character. Give it the ending .gcs')
    if (file.locations) shelf.each(name, () => addBodyPlan(file, name, shelf))
    else if (!file.rows) shelf.each(name, () => addTemplate(file, name, shelf))
    else for (const row of rowsOf(file.rows)) shelf.each(row.name, () => addRow(row, shelf))
  },

  readRow(row, shelf) {
    const {
      name,
      type = '',
      price,
      weight,
      page,
      notes,
      damage,
      skill,
      armour,
      location,
      points,
      difficulty,
      ...rest
    } = row
    const { accuracy, range, rof, ammo, st, bulk, rc, reach, parry, ...others } = rest
    const remarks = asNotes(notes, ...Object.entries(others).map(([key, value]) => `${key}: ${value}`))
    const [, skillName = skill, specialization] = /^(.*?)\s*\((.*)\)$/.exec(skill ?? '') ?? []
    const weapon = {
      ...{ damage, accuracy, range, rate_of_fire: rof, shots: ammo, strength: st, bulk, recoil: rc, reach },
      type: range || rof ? 'ranged_weapon' : 'melee_weapon',
      parry: parry ?? '0',
      defaults: skill ? [{ type: 'skill', name: skillName, specialization }] : [],
    }
    const locations = (location ?? 'torso').split(/\s*(?:,|\band\b)\s*/)
    const goods = {
      ...{ type: 'equipment', description: name, value: price, weight, weapons: damage ? [weapon] : [] },
      features: armour ? [{ type: 'dr_bonus', locations, amount: parseInt(armour) }] : [],
    }
    const node = difficulty
      ? { type: /spell/i.test(type) ? 'spell' : 'skill', name, difficulty }
      : points
        ? { type: 'trait', name, base_points: points }
        : goods
    for (const each of rowsOf([{ ...node, notes: remarks, reference: page }]))
      shelf.each(name, () => addRow(each, shelf))
  },
}

import { childNamed, childrenNamed, type XmlElement } from '../xml'
import { isYes, nodesOf, type Node } from './values'

const ROW = /^(advantage|skill|technique|spell|ritual_magic_spell|equipment|note)(_container)?$/

const RENAMED: Record<string, string> = {
  HP: 'HP_adj',
  FP: 'FP_adj',
  will: 'will_adj',
  perception: 'per_adj',
  speed: 'speed_adj',
  move: 'move_adj',
  advantage_list: 'advantages',
  skill_list: 'skills',
  spell_list: 'spells',
  equipment_list: 'equipment',
  other_equipment_list: 'other_equipment',
  note_list: 'notes',
}

/** The JSON list that an element inside a row belongs in, if any. */
function listFor(parent: string, tag: string): string | null {
  if (ROW.test(tag) && ROW.test(parent)) return 'children'
  if (/^(melee|ranged)_weapon$/.test(tag)) return 'weapons'
  if (/_(bonus|reduction)$|^conditional_modifier$/.test(tag)) return 'features'
  if (/^(eqp_)?modifier(_container)?$/.test(tag) && !/^default/.test(parent))
    return /modifier/.test(parent) ? 'children' : 'modifiers'
  return tag === 'default' && parent !== 'technique' ? 'defaults' : null
}

function fieldsFrom(element: XmlElement): Node {
  const { name, attributes, children, text } = element
  if ('compare' in attributes) return { [name]: { compare: attributes.compare, qualifier: text } }
  if (name === 'categories') return { categories: children.map((each) => each.text) }
  if (name === 'damage' && !text) return { damage: attributes }
  if (children.length > 0) return { [name]: nodeFrom(element) }
  if (name === 'cost') return { cost: text, cost_type: attributes.type }
  // The attributes of an amount or a bonus's target describe the bonus.
  return { ...(name === 'amount' || name === 'attribute' ? attributes : {}), [name]: text }
}

function nodeFrom(element: XmlElement): Node {
  const { name, attributes, children, text } = element
  const node: Node = { ...attributes, ...(text && { text }) }
  const lists = new Map<string, Node[]>()
  for (const child of children) {
    const list = listFor(name, child.name)
    if (!list) Object.assign(node, fieldsFrom(child))
    else if (lists.has(list)) lists.get(list)?.push(nodeFrom(child))
    else lists.set(list, [nodeFrom(child)])
  }
  if (name.startsWith('default')) return node
  const { state, enabled, type } = attributes
  return {
    ...(name === 'spell' && { points: 1 }),
    ...(name === 'equipment' && { quantity: 1 }),
    ...node,
    ...Object.fromEntries(lists),
    ...(state && { equipped: state === 'equipped' }),
    disabled: enabled !== undefined && !isYes(enabled),
    container_type: type,
    type: name,
  }
}

/** Early sheets have only a flag for the kick. A punch needs no row, since everyone has bare hands. */
function kick(): Node {
  const defaults = [{ type: 'dx' }, { type: 'skill', name: 'Brawling' }, { type: 'skill', name: 'Karate' }]
  const weapon = { type: 'melee_weapon', usage: 'Kick', damage: 'thr cr', reach: 'C,1', parry: 'No' }
  return {
    name: 'Natural Attacks',
    weapons: [{ ...weapon, defaults: defaults.map((each) => ({ ...each, modifier: -2 })) }],
  }
}

/** An XML sheet in the shape of the first JSON version, so that one reader serves both. */
export function fromXml(root: XmlElement): Node {
  const fields = root.children.map((child): [string, unknown] => {
    const key = Object.hasOwn(RENAMED, child.name) ? (RENAMED[child.name] as string) : child.name
    if (child.name.endsWith('_list')) return [key, child.children.map(nodeFrom)]
    if (child.name !== 'profile' && child.name !== 'settings') return [key, child.text]
    return [key, Object.fromEntries(child.children.map(({ name, text }) => [name, text]))]
  })
  const sheet: Node = { type: root.name, ...Object.fromEntries(fields) }
  const lists = childrenNamed(root, 'equipment_list')
  // The oldest files tell their two lists of equipment apart by an attribute.
  const isStored = ({ attributes }: XmlElement): boolean => 'carried' in attributes && !isYes(attributes.carried)
  const rowsIn = (found: XmlElement[]): Node[] => found.flatMap(({ children }) => children.map(nodeFrom))
  sheet.equipment = rowsIn(lists.filter((list) => !isStored(list)))
  sheet.other_equipment = [...nodesOf(sheet.other_equipment), ...rowsIn(lists.filter(isStored))]
  if (isYes(childNamed(root, 'include_kick')?.text)) sheet.advantages = [...nodesOf(sheet.advantages), kick()]
  return sheet
}

import { tidy } from '@rules/sr4/character/ratings'
import { linkOf } from '@rules/sr4/character/skill-list'
import { isHealSpell } from '@rules/sr4/magic/heal-spell'
import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { SPELL_CATEGORIES, type Sheet, type Skill, type Spell } from '@shared/systems/sr4/sheet'
import { sameName } from '@shared/text'
import { childNamed, type XmlElement } from '../xml'
import { evaluate } from './formula'
import { knownSpell } from './known-magic'
import { flagOf, listIn, nameOf, ratingIn, textOf, titleOf, type Save } from './save'

const CATEGORIES = Object.keys(SPELL_CATEGORIES) as Spell['category'][]

/** The sheet holds these as its talent. */
const TALENT_QUALITY = /^(Adept|Mystic Adept|Magician|Technomancer)$/i

/** Each exotic weapon is a skill of its own, which Chummer stores as a specialisation. Commas would split a list of skills. */
export function skillNameOf(element: XmlElement): string {
  const spec = textOf(element, 'spec').replace(/,/g, '')
  return (flagOf(element, 'exotic') && spec ? `${nameOf(element)} (${spec})` : nameOf(element)).slice(
    0,
    MAX_NAME_LENGTH,
  )
}

export function readSkills(save: Save): Skill[] {
  return listIn(save.root, 'skills', 'skill').flatMap((element) => {
    const rating = save.whole(element, 'rating')
    const isNamed = textOf(element, 'name') !== ''
    const knowledge = flagOf(element, 'knowledge')
    if (rating === 0 && !(knowledge && isNamed)) return []
    const name = skillNameOf(element)
    const native = rating === 0 && /language/i.test(textOf(element, 'skillcategory'))
    if (rating === 0 && !native) {
      save.warn(`The knowledge skill ${name} has no rating.`)
      return []
    }
    const linked = textOf(element, 'attribute') || (linkOf(name) ?? '')
    const attribute = ATTRIBUTE_KEYS.find((key) => key === linked.toLowerCase())
    if (!attribute) save.warn(`${name}: its attribute “${linked}” is unknown. Check what it is linked to.`)
    return {
      id: save.newId(name),
      name,
      attribute: attribute ?? (knowledge ? 'log' : 'agi'),
      rating,
      specialisation: flagOf(element, 'exotic') ? '' : textOf(element, 'spec').slice(0, MAX_NAME_LENGTH),
      group: flagOf(element, 'grouped') ? textOf(element, 'skillgroup').slice(0, MAX_NAME_LENGTH) : '',
      knowledge,
      native,
    }
  })
}

export function readQualities(save: Save): Sheet['qualities'] {
  const qualities = listIn(save.root, 'qualities', 'quality')
    .filter((element) => !TALENT_QUALITY.test(titleOf(element)) || textOf(element, 'notes'))
    .map((element) => {
      const isFree = TALENT_QUALITY.test(nameOf(element)) || /^Metatype/.test(textOf(element, 'qualitysource'))
      const points = isFree ? 0 : save.whole(element, 'bp', 999, -999)
      return save.carrying({ ...save.item(element, titleOf(element)), points }, element)
    })
  const arts = listIn(save.root, 'martialarts', 'martialart').map((element) => {
    const advantages = childNamed(element, 'martialartadvantages')?.children ?? []
    const item = save.item(element, `Martial art: ${titleOf(element)}`, advantages.map(nameOf).join(', '))
    return save.carrying({ ...item, points: 5 * save.whole(element, 'rating') }, element, ...advantages)
  })
  const manoeuvres = listIn(save.root, 'martialartmaneuvers', 'martialartmaneuver').map((element) =>
    save.carrying({ ...save.item(element, `Manoeuvre: ${titleOf(element)}`), points: 2 }, element),
  )
  return [...qualities, ...arts, ...manoeuvres]
}

export function readPowers(save: Save): Sheet['powers'] {
  const elements = [...listIn(save.root, 'powers', 'power'), ...listIn(save.root, 'critterpowers', 'critterpower')]
  return elements.map((element) => {
    const discounts = ['discounted', 'discountedgeas'].filter((flag) => flagOf(element, flag)).length
    const cost = save.decimal(element, 'pointsperlevel', 99) * Math.max(1, ratingIn(element)) * (1 - discounts / 4)
    const row = {
      ...save.item(element, titleOf(element)),
      rating: save.rating(element),
      points: Math.min(tidy(cost), 99),
      active: true,
    }
    return save.carrying(row, element)
  })
}

export function readMetamagics(save: Save): Sheet['metamagics'] {
  return listIn(save.root, 'metamagics', 'metamagic').map((element) =>
    save.carrying(save.item(element, titleOf(element)), element),
  )
}

function kindOf(spell: XmlElement): Spell['kind'] {
  const descriptors = textOf(spell, 'descriptors')
  if (/combat/i.test(textOf(spell, 'category')) && /^[PS]/.test(textOf(spell, 'damage'))) {
    if (/indirect|elemental/i.test(descriptors)) return 'indirect'
    return textOf(spell, 'type') === 'M' ? 'mana' : 'physical'
  }
  return /^[SP]$/.test(textOf(spell, 'duration')) ? 'sustained' : 'instant'
}

export function readSpells(save: Save): Spell[] {
  return listIn(save.root, 'spells', 'spell').map((element) => {
    // “Increase [Attribute] (REA)” is “Increase REA”.
    const name = titleOf(element).replace(/\[[^\]]+\](.*) \((.+)\)$/, '$2$1')
    const code = textOf(element, 'dv')
    const halfForce = /F\s*[/÷]\s*2/
    const modifier = halfForce.test(code) ? evaluate(code.replace(halfForce, '0')) : null
    const drain = modifier !== null && Math.abs(modifier) <= 30 ? Math.round(modifier) : null
    const kind = kindOf(element)
    if (drain === null && !isHealSpell({ name, kind }))
      save.warn(`${name}: its drain is “${code}”. The sheet uses half the Force.`)
    const range = textOf(element, 'range')
    const facts = [
      textOf(element, 'category'),
      textOf(element, 'descriptors'),
      range && `range ${range}`,
      flagOf(element, 'limited') && 'limited',
      flagOf(element, 'extended') && 'extended',
    ]
    return {
      ...save.item(element, name, facts.filter(Boolean).join(', ')),
      kind,
      damage: textOf(element, 'damage').startsWith('S') ? 'stun' : 'physical',
      drain: drain ?? 0,
      area: /\(A\)/.test(range) || /\barea\b/i.test(textOf(element, 'descriptors')),
      category: CATEGORIES.find((each) => sameName(each, textOf(element, 'category'))) ?? 'none',
      ...knownSpell(name),
    }
  })
}

const GROUP_CONTACT_FIELDS = {
  membership: 'Membership',
  areaofinfluence: 'Area of influence',
  magicalresources: 'Magical resources',
  matrixresources: 'Matrix resources',
}

export function readContacts(save: Save): Sheet['contacts'] {
  return listIn(save.root, 'contacts', 'contact').map((element) => {
    const type = textOf(element, 'type')
    const group = Object.entries(GROUP_CONTACT_FIELDS).map(([field, label]) => {
      const value = save.whole(element, field)
      return value > 0 && `${label} ${value}`
    })
    return {
      ...save.item(element, nameOf(element), type !== 'Contact' && type, textOf(element, 'groupname'), ...group),
      connection: save.whole(element, 'connection'),
      loyalty: save.whole(element, 'loyalty'),
    }
  })
}

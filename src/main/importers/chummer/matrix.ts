import { constructSheet, SPRITE_KINDS, spriteSheet } from '@rules/sr4/matrix/sheets'
import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { MOST_IC_RATING } from '@shared/systems/matrix'
import { MAX_RATING } from '@shared/systems/sr4/items'
import type { DeviceRating } from '@shared/systems/sr4/matrix'
import type { Sheet } from '@shared/systems/sr4/sheet'
import type { ReadCompanion } from '../character-format'
import { childNamed, type XmlElement } from '../xml'
import { evaluate } from './formula'
import { isInUse, partsOf, programsOn } from './goods'
import { flagOf, listIn, nameOf, ratingIn, textOf, type Save } from './save'

const AGENT = /^(Agent|IC)\b/

/** Whatever they carry, wear or have implanted, at any depth. */
function belongings({ root }: Save): XmlElement[] {
  const owned = ['gears', 'armors', 'cyberwares', 'weapons'].flatMap((list) => childNamed(root, list)?.children ?? [])
  return owned.flatMap((each) => [each, ...partsOf(each)])
}

/** Its operating system and its upgrades are parts of it, and the best of each rating counts. */
function ratingsOf(commlink: XmlElement): Sheet['commlink'] {
  const parts = [commlink, ...partsOf(commlink, (part) => !isInUse(part))]
  const best = (key: DeviceRating): number =>
    Math.min(
      MAX_RATING,
      Math.max(0, ...parts.map((part) => Math.round(evaluate(textOf(part, key), ratingIn(part)) ?? 0))),
    )
  return {
    response: best('response'),
    signal: best('signal'),
    system: best('system'),
    firewall: best('firewall'),
    running: 0,
  }
}

/** The one that is marked active, or else the best. */
export function readCommlink(save: Save): Pick<Partial<Sheet>, 'commlink'> {
  const worth = (each: XmlElement): number => {
    const { response, system, firewall } = ratingsOf(each)
    return (flagOf(each, 'active') ? 1000 : 0) + response + system + firewall
  }
  const commlinks = belongings(save).filter((each) => /^Commlinks?$/i.test(textOf(each, 'category')))
  const [used] = commlinks.sort((a, b) => worth(b) - worth(a))
  if (!used) return {}
  const commlink = ratingsOf(used)
  // An operating system is often bought as an item of its own.
  const loose = listIn(save.root, 'gears', 'gear').filter((each) =>
    /^Commlink Operating System/i.test(textOf(each, 'category')),
  )
  if (commlink.system === 0)
    for (const key of ['system', 'firewall'] as const)
      commlink[key] = Math.max(commlink[key], ...loose.map((each) => ratingsOf(each)[key]))
  return { commlink }
}

/** An agent with no programs of its own runs copies of its owner's. */
function readAgents(save: Save, owner: Sheet): ReadCompanion[] {
  return belongings(save)
    .filter((each) => AGENT.test(nameOf(each)) && /^Matrix Programs$/i.test(textOf(each, 'category')))
    .map((element) => {
      const isLoad = ({ name, complexForm }: Sheet['programs'][number]): boolean => !AGENT.test(name) && !complexForm
      const own = programsOn(save, [element]).filter(isLoad)
      const rating = clamp(ratingIn(element), 1, MOST_IC_RATING)
      const sheet = constructSheet(rating, [], { response: owner.commlink.response })
      const programs = (own.length > 0 ? own : owner.programs.filter(isLoad)).map((each) => ({ ...each, price: 0 }))
      return {
        name: nameOf(element),
        kind: nameOf(element).startsWith('IC') ? 'ic' : 'agent',
        sheet: { ...sheet, programs },
      }
    })
}

const isSprite = (element: XmlElement): boolean => /sprite/i.test(textOf(element, 'type'))

function readSprites(save: Save): ReadCompanion[] {
  return listIn(save.root, 'spirits', 'spirit')
    .filter(isSprite)
    .map((element) => {
      const type = textOf(element, 'name') || 'Sprite'
      const known = Object.values(SPRITE_KINDS).find(({ label }) => type.toLowerCase().startsWith(label.toLowerCase()))
      const name = (textOf(element, 'crittername') || type).slice(0, MAX_NAME_LENGTH)
      if (!known) save.warn(`${name}: “${type}” has every rating at its own, and only Analyze. Add its complex forms.`)
      const rating = textOf(element, 'force') ? save.whole(element, 'force', MOST_IC_RATING, 1) : 1
      const owed = { tasks: save.whole(element, 'services'), registered: flagOf(element, 'bound', true) }
      return {
        name,
        kind: 'sprite',
        notes: save.item(element, name).notes,
        sheet: spriteSheet(known ?? SPRITE_KINDS.other, rating, owed),
      }
    })
}

export function readConstructs(save: Save, owner: Sheet): ReadCompanion[] {
  return [...readSprites(save), ...readAgents(save, owner)]
}

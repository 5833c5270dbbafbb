import { COMPANION_KINDS, NPC_TEMPLATES, type CompanionKind } from '@shared/model/records'
import { goodsIn, kindOfWare, priceOf, type Ware } from '@shared/model/wares'
import { capitalised, formatNumber, plural, wordsOf } from '@shared/text'

export function shelfTitle(kind: string): string {
  if (kind in COMPANION_KINDS) return `${COMPANION_KINDS[kind as CompanionKind]}s`
  return kind === NPC_TEMPLATES ? 'NPC templates' : capitalised(wordsOf(kind))
}

/** Its kind, price, Availability and page. */
export function factsOf(ware: Ware): string {
  const { availability, essence, points } = goodsIn(ware.value)
  const facts = [
    shelfTitle(kindOfWare(ware)),
    priceOf(ware) > 0 && `costs ${formatNumber(priceOf(ware))}`,
    ['traits', 'edges', 'qualities'].includes(ware.list) && !ware.parts && points && plural(Number(points), 'point'),
    ware.list !== NPC_TEMPLATES && essence && `Essence ${formatNumber(Number(essence))}`,
    availability && `Avail. ${String(availability)}`,
    ware.page,
  ]
  return facts.filter(Boolean).join(' · ')
}

import { COVERED, damageResistance } from '@rules/gurps/injury/armour'
import { bodyOf } from '@rules/gurps/injury/body'
import { keysOf, REGIONS, type Region } from '@shared/systems/gurps/body'
import { rowsIn } from '@shared/systems/gurps/body-parts'
import { armourSchema, type Coverage } from '@shared/systems/gurps/weapons'
import { armourNamed, bodyPlanNamed, bodyRows, isHumanoid, readBodyPlan } from './body'
import type { Reading } from './reading'
import { calculated, filled, modifierNames, notesOf, type Row } from './rows'
import { asLabel, clamped, listIn, nodeOf, numberOf, textOf, tokenOf, type Node } from './values'

/** DR against everything, and what is added to it against some kinds of damage. */
type Rating = { dr: number; ballistic: number; crushing: number }
type Ratings = Map<Region, Rating>

const NO_DR: Rating = { dr: 0, ballistic: 0, crushing: 0 }
const WIDEST_FIRST = keysOf(COVERED).sort((a, b) => COVERED[b].length - COVERED[a].length)
/** A humanoid has none of these, so armour that leaves out only them covers all of one. */
const BESTIAL: Region[] = ['wing', 'fin', 'tail']

function regionsOf(location: string): Region[] {
  if (location === 'all' || location === 'full_body') return COVERED.all
  if (location === 'full_body_except_eyes') return COVERED.skin
  const region = armourNamed(location)
  return region ? [region] : []
}

/** One row for each stretch of the body with the same rating. */
function addPieces(reading: Reading, name: string, ratings: Ratings, rest: object): void {
  const left = new Map([...ratings].filter(([, rating]) => Object.values(rating).some(Boolean)))
  const { parts } = bodyOf(reading.character)
  const matters = (region: Region): boolean =>
    !BESTIAL.includes(region) || parts.some((each) => each.armouredAs === region)
  const isEven = (covers: Coverage): boolean =>
    COVERED[covers].filter(matters).every((region) => left.has(region)) &&
    new Set(COVERED[covers].filter(matters).map((region) => JSON.stringify(left.get(region)))).size === 1
  for (const covers of WIDEST_FIRST) {
    if (!isEven(covers)) continue
    const [rating = {}] = COVERED[covers].map((region) => left.get(region))
    for (const region of COVERED[covers]) left.delete(region)
    const figures = Object.entries<number>(rating).map(([key, value]) => [key, clamped(value, -9999, 9999)])
    reading.sheet.armour.push(
      armourSchema.parse({
        id: reading.idFor(`${name} ${covers}`),
        name,
        covers,
        ...Object.fromEntries(figures),
        ...rest,
      }),
    )
  }
}

/** Skin is listed for the skull and the brain both, to suit any body, and must count once. */
function onePlaceEach({ file }: Reading, places: string[]): string[] {
  const own = bodyRows(bodyIn(file)).map(({ location }) => tokenOf(location.id))
  const merit = (place: string): number => 2 * Number(own.includes(place)) + Number(place in REGIONS)
  const bestFirst = places.filter((place) => own.length === 0 || merit(place) > 0).sort((a, b) => merit(b) - merit(a))
  return places.filter(
    (place) => !armourNamed(place) || bestFirst.find((each) => armourNamed(each) === armourNamed(place)) === place,
  )
}

/** What a trait's modifiers confine its DR to, such as “fire” or “the front”. Empty for nothing. */
function limitOf(row: Row): string {
  const limits = row.modifiers.map((modifier) => {
    const [name, notes] = [filled(row, modifier.name), filled(row, modifier.local_notes ?? modifier.notes)]
    if (/^directional/i.test(name))
      return `a blow from the ${/front|back|side|top|underside|right|left/i.exec(`${name} ${notes}`)?.[0].toLowerCase() ?? 'armoured side'}`
    if (!/^limited(?! use)/i.test(name)) return ''
    const said = `${name.replace(/^limited( defen[sc]es?)?/i, '')} ${notes}`.replace(
      /@.*?@|(very )?(common|occasional|rare)( attacks?)?/gi,
      '',
    )
    return said.replace(/^[\s,:;(]+|[\s,:;)]+$/g, '').toLowerCase()
  })
  return limits.filter(Boolean).join(', ')
}

export function readArmour(reading: Reading, row: Row, worn: boolean): void {
  const bonuses = row.features.filter(({ type }) => type === 'dr_bonus')
  if (bonuses.length === 0) return
  const placesOf = ({ locations, location }: Node): string[] => listIn(locations ?? location).map(tokenOf)
  const everywhere = [...new Set(bonuses.flatMap(({ node }) => placesOf(node)))]
  const kindOf = ({ specialization }: Node): string => filled(row, specialization).toLowerCase().replace(/^all$/, '')
  const amountFor = (pattern: RegExp): number | undefined =>
    bonuses.find(({ node }) => pattern.test(kindOf(node)))?.amount
  const [PIERCING, CUTTING] = [/^pi(ercing)?$/, /^cut(ting)?$/]
  const isBallistic = amountFor(PIERCING) === amountFor(CUTTING)
  const layers = new Map<string, Ratings>()
  const counted = onePlaceEach(reading, everywhere)
  for (const { node, amount } of bonuses) {
    const kind = kindOf(node)
    if (isBallistic && CUTTING.test(kind)) continue
    const field = /^cr(ushing)?$/.test(kind) ? 'crushing' : isBallistic && PIERCING.test(kind) ? 'ballistic' : 'dr'
    const against = (field === 'dr' && kind) || (field === 'dr' || bonuses.length > 1 ? limitOf(row) : '')
    const ratings = layers.get(against) ?? new Map<Region, Rating>()
    layers.set(against, ratings)
    // A bonus with no location goes wherever the same item protects.
    for (const region of new Set(
      (placesOf(node).length > 0 ? placesOf(node) : everywhere)
        .filter((place) => counted.includes(place))
        .flatMap(regionsOf),
    )) {
      const rating = ratings.get(region) ?? NO_DR
      ratings.set(region, { ...rating, [field]: rating[field] + amount })
    }
  }
  const hardening = row.modifiers[modifierNames(row).findIndex((name) => /^hardened/i.test(name))]
  const wears = modifierNames(row).find((name) => /ablative/i.test(name))
  const rest = {
    worn,
    ablative: !wears ? 'none' : /semi/i.test(wears) ? 'semi' : 'full',
    absorbs: modifierNames(row).some((name) => /^absorption/i.test(name)),
    flexible: /\b(flexible|tough skin)\b/i.test(notesOf(row)),
    hardened: hardening ? clamped(numberOf(hardening.levels) ?? 1, 1, 6) : 0,
  }
  for (const [against, ratings] of layers) {
    const torso = ratings.get('torso')
    if (torso && !ratings.has('vitals')) ratings.set('vitals', torso)
    addPieces(reading, row.name, ratings, { ...rest, against: asLabel(against) })
  }
}

function bodyIn({ settings }: Node): Node {
  return nodeOf(nodeOf(settings).body_type ?? nodeOf(settings).hit_locations)
}

/** Comes before anything asks where a part is. */
export function readBody({ file, sheet, warn }: Reading): void {
  const named = nodeOf(file.profile).body_type
  const plan = readBodyPlan(bodyIn(file), warn) ?? bodyPlanNamed(named)
  if (plan && !isHumanoid(plan)) sheet.bodyPlans.push(structuredClone(plan))
  if (!plan && textOf(named)) warn(`The file only names its body, “${textOf(named)}”. Pick a body plan on the sheet.`)
}

/** Makes up any difference from the DR that GCS worked out: as armour for a kind of part, and then for each part. */
export function settleArmour(reading: Reading): void {
  const { play, character, sheet } = reading
  const stated = bodyRows(bodyIn(reading.file)).map(({ location }) => calculated(location).dr)
  // GCS counts DR that a modifier limits as DR against everything.
  const limited = new Set(
    reading.features
      .filter(({ type, node, owner }) => type === 'dr_bonus' && !node.specialization && limitOf(owner))
      .map(({ owner }) => asLabel(limitOf(owner))),
  )
  const unlimited = (): typeof character => ({
    ...character,
    sheet: {
      ...sheet,
      armour: sheet.armour.flatMap((piece) =>
        !piece.against ? piece : limited.has(piece.against) ? { ...piece, against: '' } : [],
      ),
    },
  })
  const rows = rowsIn(bodyOf(character).table)
  const differenceAt = (index: number): number => {
    const [dr, part] = [numberOf(stated[index]) ?? numberOf(nodeOf(stated[index]).all), rows[index]?.parts[0]]
    if (dr === null || !part) return 0
    const difference = Math.max(0, dr) - damageResistance(play, unlimited(), part.id, 'burn').value
    // Some sheets leave the vitals out of torso armour, which covers them by the rules.
    return part.region === 'vitals' ? Math.max(0, difference) : difference
  }
  const differences: Ratings = new Map()
  for (const [index, { row }] of rows.entries()) {
    const region = row.armouredAs ?? row.region
    if (!differences.has(region)) differences.set(region, { ...NO_DR, dr: differenceAt(index) })
  }
  addPieces(reading, 'Other DR in the file', differences, {})
  const [plan] = sheet.bodyPlans
  if (plan)
    sheet.bodyPlans[0] = {
      ...plan,
      rows: plan.rows.map((row, index) => ({ ...row, dr: clamped(row.dr + differenceAt(index), -9999, 9999) })),
    }
}

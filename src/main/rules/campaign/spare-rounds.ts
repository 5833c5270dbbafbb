import type { Character } from '@shared/model/records'
import { formatNumber, plural } from '@shared/text'
import type { Form } from '../core/form'
import type { Commit, GameTypes, Play } from '../core/game'
import { refill, roundsLeft, type Loadable, type Shooter } from './ammunition'
import { inAnyGame } from './kit'
import { rowFor, rowsOf } from './wares'

interface Stock {
  rounds: string
  fits: string
  quantity: number
}
type Gun<Round extends string> = Loadable & { kind: string; ammunition: Round }
type Owner = Shooter & { sheet: { gear: Stock[] } }

/** The rows of spare rounds that fit this gun, even if they are empty. Those meant for its kind come first. */
export function stocksFor({ sheet }: Owner, { kind }: Gun<string>): Stock[] {
  return [kind, 'any'].flatMap((wanted) =>
    sheet.gear.filter(({ rounds, fits }) => rounds !== 'none' && fits === wanted),
  )
}

/** Empty, with none left of the counted rounds that it held. */
export function isDry(owner: Owner, gun: Gun<string>): boolean {
  const own =
    roundsLeft(owner, gun) === 0 ? stocksFor(owner, gun).filter(({ rounds }) => rounds === gun.ammunition) : []
  return own.length > 0 && own.every(({ quantity }) => quantity === 0)
}

/** Whether a full gun might be loaded with something else. */
export function keepsSpareRounds({ sheet }: Owner): boolean {
  return sheet.weapons.length > 0 && sheet.gear.some(({ rounds, quantity }) => rounds !== 'none' && quantity > 0)
}

/** Asks which rounds go into a gun. They are counted only if its owner keeps some that fit it. */
export function askLoading<G extends GameTypes, Round extends string>(
  play: Play<G>,
  form: Form,
  shooter: Character<G> & Owner,
  gun: Gun<Round>,
  labels: Record<Round, string>,
): Commit {
  const stocks = stocksFor(shooter, gun)
  const stocksOf = (kind: Round): Stock[] => stocks.filter(({ rounds }) => rounds === kind)
  const spareOf = (kind: Round): number => stocksOf(kind).reduce((total, { quantity }) => total + quantity, 0)
  const choices = (Object.keys(labels) as Round[]).map((item) => {
    const spare = stocksOf(item).length > 0 ? ` (${formatNumber(spareOf(item))} spare)` : ''
    return { value: item, label: `${labels[item]}${spare}`, item }
  })
  const [former, inGun] = [gun.ammunition, roundsLeft(shooter, gun)]
  const kind = form.choice('ammunition', 'Ammunition', choices, { initial: former })
  const isSwap = kind !== former
  const isCounted = isSwap ? stocks.length > 0 : stocksOf(kind).length > 0
  const kept = isSwap ? 0 : inGun
  const taken = isCounted ? Math.min(gun.magazine - kept, spareOf(kind)) : 0
  const isOut = isCounted && spareOf(kind) === 0
  if (isOut) play.raiseObjection(`${shooter.name} has no spare ${labels[kind]} rounds for ${gun.name}.`)
  const drawn = `${plural(taken, 'spare round')} go in, for ${kept + taken} of ${gun.magazine}. That leaves ${formatNumber(spareOf(kind) - taken)}.`
  if (taken > 0) form.note(drawn)

  function putBack(): void {
    const [stock] = stocksOf(former)
    if (stock) stock.quantity += inGun
    else {
      const fields = { name: `${labels[former]} rounds`, rounds: former, fits: gun.kind, quantity: inGun }
      rowsOf(shooter, 'gear').push({ ...rowFor(inAnyGame(play), 'gear', fields), id: play.newId() })
    }
  }

  return () => {
    let owed = taken
    for (const stock of stocksOf(kind)) {
      const part = Math.min(owed, stock.quantity)
      stock.quantity -= part
      owed -= part
    }
    if (isCounted && isSwap && inGun > 0) putBack()
    if (taken > 0) play.log(drawn)
    if (isCounted && !isOut && kept + taken < gun.magazine)
      shooter.status.roundsFired[gun.id] = gun.magazine - kept - taken
    else refill(shooter, gun)
    if (!isSwap) return
    play.log(`${gun.name} now holds ${labels[kind]} rounds.`)
    gun.ammunition = kind
  }
}

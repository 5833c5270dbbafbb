import type { Market } from '../campaign/shop/market'
import { fateOf, recount } from './combat/thrown'
import type { Gurps } from './kit'

export const market: Market<Gurps> = {
  lists: ['weapons', 'meleeWeapons', 'armour', 'gear', 'vehicles'],
  resale: 50,
  fateOf,
  sold: (_play, seller, { name }) => recount(seller, name),
}

import { aNumber, named } from '@shared/effects/vocabulary'

const movement = { prefix: 'move', topic: 'Movement', min: 0, max: 99_999 }

export const RATES = {
  ...named(movement, { walking: 'Metres walked in a turn', running: 'Metres run in a turn' }),
  ...named({ ...movement, variables: { hits: aNumber('The Running hits') } }, { sprint: 'Metres that a sprint adds' }),
}

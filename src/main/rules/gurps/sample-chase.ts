import type { Script } from '../core/game'

export function prepareChase(script: Script): void {
  script.character('Raider outrider', { sheet: { skills: [{ id: 'driving', name: 'Driving', points: 4 }] } })
}

import type { Script } from '../core/game'

export function prepareFight(script: Script): void {
  script.run('encounter.prepare', {}, { name: 'Ambush at the ford' })
  script.run('encounter.add-extras', { encounterId: script.idOf('Ambush at the ford') }, { name: 'Raider', count: 3 })
}

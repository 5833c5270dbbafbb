import type { Line } from '@shared/explanation'
import type { PanelSource } from '../../core/procedure'
import type { Sr3 } from '../kit'
import { limitsBroken } from './advancement'
import { checkBuild } from './build'

/** Appears once the GM asks for a build check, or a cap is broken. It stays out of a fight. */
export const buildPanel: PanelSource<Sr3> = {
  character(play, { id, sheet }) {
    if (play.combatant(id)) return null
    const build = checkBuild(play, sheet)
    const problems = [...(build?.problems ?? []), ...limitsBroken(play, sheet)]
    if (!build && problems.length === 0) return null
    const lines: Line[] = problems.map((text) => ({ kind: 'text', text }))
    if (build?.pointsLeft) lines.unshift({ kind: 'value', label: 'Build points left', explained: build.pointsLeft })
    if (build?.priorities) {
      const needed = Object.entries(build.priorities).map(([column, letter]) => `${column} ${letter}`)
      lines.unshift({ kind: 'text', text: `Lowest priorities that cover it: ${needed.join(', ')}.` })
    }
    return { title: `Build check: ${problems.length > 0 ? 'not legal' : 'legal'}`, lines, offers: [] }
  },
}

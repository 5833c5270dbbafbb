// Floor plans on paper, for resources/templates/floor-plan.typ.
import type { Play } from '@rules/core/game'
import { castOf } from '@shared/floor/cast'
import { initialsOf } from '@shared/floor/initials'
import { isOpen, swungOpen } from '@shared/floor/walls'
import { sizeInWords } from '@shared/floor/words'
import { GRID_UNITS, type Floor, type FloorPlan, type Wall } from '@shared/model/floor-plans'
import type { Encounter } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import type { PlanPage, PrintedToken } from './plan-page'
import { joined, type Printable } from './printable'

function linesOf(plan: FloorPlan, isOpenDoor: (wallId: string) => boolean): PlanPage['lines'] {
  const lines: PlanPage['lines'] = { wall: [], door: [], doorway: [], partial: [], good: [] }
  const ends = ({ from, to }: Wall): number[] => [...from, ...to]
  for (const [id, wall] of Object.entries(plan.walls)) {
    if (isOpenDoor(id)) lines.doorway.push(ends(wall))
    lines[wall.kind].push(ends(isOpenDoor(id) ? swungOpen(wall) : wall))
  }
  return lines
}

function groundOf({ width, height, grid, picture }: FloorPlan): Omit<PlanPage, 'lines' | 'heading'> {
  return { kind: 'plan', width, height, grid, unit: GRID_UNITS[grid], picture, tokens: [], unplaced: [] }
}

function gmPage(plan: FloorPlan, floor: Pick<Floor, 'doors'>, fightName?: string): PlanPage {
  return {
    ...groundOf(plan),
    heading: {
      text: fightName ?? plan.name,
      aside: joined(fightName && fightName !== plan.name && plan.name, sizeInWords(plan)),
    },
    lines: linesOf(plan, (id) => isOpen(plan, floor, id)),
  }
}

/** The screen's initials, with a letter after those that would be the same. */
function marksFor(names: string[]): string[] {
  const marks = names.map(initialsOf)
  return marks.map((mark, index) => {
    if (marks.indexOf(mark) === marks.lastIndexOf(mark)) return mark
    const earlier = marks.slice(0, index).filter((each) => each === mark).length
    return mark + (earlier < 26 ? String.fromCharCode(97 + earlier) : earlier + 1)
  })
}

function fightPage(play: Play, encounter: Encounter): PlanPage[] {
  const { floor, combatants } = encounter
  const plan = play.records.floorPlans[floor?.planId ?? '']
  if (!floor || !plan) return []
  const cast = castOf(play.records, encounter)
  const [foes, party] = [cast.filter(({ kind }) => kind !== 'pc'), cast.filter(({ kind }) => kind === 'pc')]
  const placed = [...foes, ...party].flatMap(({ id, name, kind }): Omit<PrintedToken, 'mark'>[] => {
    const token = floor.tokens[id]
    if (!token) return []
    const isHidden = combatants.some((each) => each.id === id && each.hidden)
    const facing = plan.grid === 'hex' ? token.facing : null
    return [{ name, at: token.at, facing, isParty: kind === 'pc', isHidden }]
  })
  const marks = marksFor(placed.map(({ name }) => name))
  const tokens = placed.map((token, index) => ({ ...token, mark: marks[index] ?? '' }))
  const unplaced = foes.filter(({ id }) => !floor.tokens[id]).map(({ name }) => name)
  return [{ ...gmPage(plan, floor, encounter.name), tokens, unplaced }]
}

/** A page for each fight that has a plan, or this one. */
export function fightPlans(play: Play, planId?: string): PlanPage[] {
  return play
    .all('encounters', ({ floor }) => floor !== undefined && (planId ?? floor.planId) === floor.planId)
    .flatMap((encounter) => fightPage(play, encounter))
}

/** It has no name, and nothing of any fight. A picture goes without its lines, which would give a secret door away. */
function barePage(plan: FloorPlan): PlanPage {
  return { ...groundOf(plan), heading: null, lines: linesOf(plan.picture ? { ...plan, walls: {} } : plan, () => false) }
}

/** No plan is printed unless it is asked for, since the players may not have seen it. */
export function floorPlanPaper(play: Play, planId: string | undefined, gmOnly: boolean): Printable {
  if (Object.keys(play.records.floorPlans).length === 0) throw new Refusal(`${play.campaign.name} has no floor plans.`)
  const plan = play.records.floorPlans[planId ?? '']
  if (!plan) throw new Refusal(planId ? 'That floor plan is no longer in the campaign.' : 'Choose a floor plan.')
  const head = { template: 'report', title: 'Floor plan', campaign: play.campaign.name, gmOnly } as const
  if (!gmOnly) return { ...head, fileName: 'Floor plan', content: [barePage(plan)] }
  const fights = fightPlans(play, plan.id)
  return { ...head, fileName: plan.name, content: fights.length > 0 ? fights : [gmPage(plan, { doors: {} })] }
}

// Floor plans on paper, for resources/templates/floor-plan.typ.
import { namesInFight } from '@rules/campaign/roster'
import type { Play } from '@rules/core/game'
import { initialsOf } from '@shared/floor/initials'
import { isOpen, swungOpen } from '@shared/floor/walls'
import { partySideOf } from '@shared/model/companions'
import { GRID_UNITS, type Floor, type FloorPlan, type Wall } from '@shared/model/floor-plans'
import type { Encounter } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { formatNumber } from '@shared/text'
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
  const size = `${formatNumber(plan.width)} by ${formatNumber(plan.height)} ${GRID_UNITS[plan.grid]}`
  return {
    ...groundOf(plan),
    heading: { text: fightName ?? plan.name, aside: joined(fightName && plan.name, size) },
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
  const party = partySideOf(play.records).map(({ id }) => id)
  const called = namesInFight(play, encounter)
  const nameOf = (id: string): string => called.get(id) ?? play.character(id).name
  const foes = combatants
    .map(({ id }) => id)
    .filter((id) => !party.includes(id))
    .sort()
  const placed = [...foes, ...party].flatMap((id): Omit<PrintedToken, 'mark'>[] => {
    const token = floor.tokens[id]
    if (!token) return []
    const isHidden = combatants.some((each) => each.id === id && each.hidden)
    const facing = plan.grid === 'hex' ? token.facing : null
    return [{ name: nameOf(id), at: token.at, facing, isParty: party.includes(id), isHidden }]
  })
  const marks = marksFor(placed.map(({ name }) => name))
  const tokens = placed.map((token, index) => ({ ...token, mark: marks[index] ?? '' }))
  const unplaced = foes.filter((id) => !floor.tokens[id]).map(nameOf)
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

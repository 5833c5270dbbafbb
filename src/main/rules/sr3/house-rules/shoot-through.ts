import type { Term } from '@shared/model/explanation'
import { bodiesIn } from '../../campaign/targets'
import { explain, term } from '../../core/explain'
import { named, type Choice, type Form } from '../../core/form'
import type { Hit } from '../combat/hit'
import { canPenetrate, landAtOtherTns, passedThrough } from '../combat/line-of-fire'
import { lineTo, standingInLine } from '../floor/sight'
import { houseRule, type Sr3Character, type Sr3Play } from '../kit'
import { houseFigure } from '../numbers/figure'
import { FIRE_FIGURES } from '../numbers/house-rules'
import type { Aim, Body, Course, Fired } from '../slots'

const ID = 'layflat.shoot-through'
/** Deadly damage is spent after this many bodies. */
const LONGEST_LINE = 4

function bodiesInFront(play: Sr3Play, shooterId: string, count: number): Term {
  return houseFigure(play, play.character(shooterId), FIRE_FIGURES.bodyInFront, ID, 'Bodies in front', count)
}

/** Those covering the target come first, then the target, then whomever the GM places behind. */
function askLine(
  play: Sr3Play,
  form: Form,
  shooter: Sr3Character,
  target: Sr3Character,
  bodies: Body[],
): Sr3Character[] {
  const measured = lineTo(play, shooter, target)
  const { before = [], beyond = [] } = measured ? standingInLine(play, shooter, target, measured) : {}
  const covering = bodies.map(({ character }) => character)
  // Where bystanders are no cover, they were not asked about, and are in the bullet's way all the same.
  const unasked = play.rules.bystandersCover ? [] : before.filter(({ id }) => !covering.some((each) => each.id === id))
  const line = [...unasked, ...covering, target]
  for (let place = 1; line.length < LONGEST_LINE; place++) {
    const others = bodiesIn(play).filter(({ id }) => id !== shooter.id && !line.some((each) => each.id === id))
    if (others.length === 0) break
    const choices = [{ value: 'none', label: 'Nobody', item: null }, ...named(others)]
    const found = beyond.find(({ id }) => others.some((each) => each.id === id))
    if (measured) form.measured(`behind${place}`, found?.id ?? 'none', !found)
    const next = form.choice(`behind${place}`, `Behind ${line.at(-1)?.name}`, choices, { ruleId: ID })
    if (!next) break
    line.push(next)
  }
  return line
}

function fireThrough(play: Sr3Play, fired: Fired, [first, ...rest]: Sr3Character[]): void {
  if (!first || fired.roll.successes === 0) return
  let hit: Hit = { ...fired.hit, targetId: first.id }
  play.rules.deliver(play, hit)
  if (!canPenetrate(hit)) return play.log(`This round cannot penetrate, and stops in ${first.name}.`, ID)
  const others: { hit: Hit; tn: number }[] = []
  for (const [index, body] of rest.entries()) {
    const { onward, sum } = passedThrough(play, hit, body.id, ID)
    play.log(sum, ID)
    if (!onward) break
    hit = onward
    const tn = explain(term('For the first body', fired.tn.value), bodiesInFront(play, fired.hit.attackerId, index + 1))
    others.push({ hit, tn: play.show(`Target number for ${body.name}`, tn) })
  }
  landAtOtherTns(play, fired, others)
}

function arrivingThrough(play: Sr3Play, aimed: Hit, line: Sr3Character[]): ReturnType<Course['arriving']> {
  const place = line.findIndex(({ id }) => id === aimed.targetId)
  if (place > 0 && !canPenetrate(aimed)) return null
  let hit: Hit | null = { ...aimed, targetId: line[0]?.id ?? aimed.targetId }
  for (const body of line.slice(1, place + 1)) hit &&= passedThrough(play, hit, body.id, ID).onward
  return hit && { hit, harder: bodiesInFront(play, aimed.attackerId, place).amount }
}

function aims(play: Sr3Play, shooter: Sr3Character, target: Sr3Character, bodies: Body[]): Choice<Aim>[] {
  const around: Aim = {
    ruleId: ID,
    ask: () => ({
      resolve: (fired) => fired.roll.successes > 0 && play.rules.deliver(play, fired.hit),
      arriving: (hit) => ({ hit, harder: 0 }),
    }),
  }
  const through: Aim = {
    ruleId: ID,
    ignoresBodies: true,
    ask(form) {
      const line = askLine(play, form, shooter, target, bodies)
      form.note(
        `In the line: ${line.map(({ name }) => name).join(', then ')}. Each after the first is +${bodiesInFront(play, shooter.id, 1).amount} more.`,
        ID,
      )
      return { resolve: (fired) => fireThrough(play, fired, line), arriving: (hit) => arrivingThrough(play, hit, line) }
    },
  }
  return [
    ...(bodies.length > 0 ? [{ value: 'around', label: 'Around the shield', item: around }] : []),
    { value: 'through', label: 'Through several bodies', item: through },
  ]
}

export const shootThrough = houseRule({
  id: ID,
  name: 'Shooting around and through',
  description:
    'A called shot may go around a meatshield: the cover still counts, and a miss hits nobody. Or it may go through a line of bodies on one roll, at +4 more for each after the first. Each body halves the Power that its armour leaves, and takes off a level.',
  rulings: [
    'Shooting through ignores the shield’s cover and the wound that penetration usually needs.',
    'Rounds that cannot penetrate stop in the first body. AV and APDS keep their Power.',
    'Each body’s damage is staged by the dice that reach its own target number.',
  ],
  overlay: () => ({ adds: { furtherAims: [aims] } }),
})

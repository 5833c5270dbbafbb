import { z } from 'zod'
import type { Drawing } from '@shared/api/floor'
import { distance } from '@shared/floor/grid'
import type { Explained } from '@shared/model/explanation'
import { pointSchema, type Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import type { Grenade } from '@shared/systems/sr3/fight'
import { listOf } from '@shared/text'
import { fighterOf } from '../../campaign/fighters'
import { showBurst } from '../../campaign/floor/areas'
import { bodyOf } from '../../campaign/floor/ground'
import type { Near } from '../../campaign/floor/measure'
import { bodiesIn, HUDDLE_SPREAD, squadWith } from '../../campaign/targets'
import { atLeast, explain, term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import type { PanelSource } from '../../core/game'
import { ruled } from '../../effects/ruled'
import { isDead } from '../character/wounds'
import { step, type Sr3, type Sr3Character, type Sr3Play } from '../kit'
import { DAMAGE } from '../numbers/combat'
import { blastOdds } from '../odds/attack-odds'
import type { Watcher } from '../slots'
import { queueDefence } from './defence'
import { foesInMelee } from './engagement'
import { hitSchema, type Hit } from './hit'
import { hitFrom } from './weapons'

export function blastHit({
  throwerId,
  weapon,
  targetId,
  successes,
}: Omit<Grenade, 'id' | 'wide' | 'at' | 'passesEnded'>): Hit {
  return { ...hitFrom({ id: throwerId }, weapon, targetId, successes), verb: 'blasts', mayDodge: false }
}

export function powerAt(
  play: Sr3Play,
  victim: Sr3Character,
  { weapon, power }: Pick<Hit, 'weapon' | 'power'>,
  falloff: number,
  metres: number,
): Explained {
  const published = explain(term(`Power of ${weapon}`, power), term(`${metres} m away`, -falloff * metres))
  return ruled(play, DAMAGE.blast, victim, published, { values: { weapon, power, metres } })
}

/** The last whole metre at which it has any Power. */
function radiusOf(power: number, falloff: number): number {
  return Math.ceil(power / falloff) - 1
}

/** Power falls by whole metres, so on a floor plan it reaches to just short of the next. */
function reachOf(power: number, falloff: number): number {
  return radiusOf(power, falloff) + 0.9
}

/** Draws a blast with its Power beside each of those in it, and returns them. */
export function showBlast(play: Sr3Play, form: Form, hit: Hit, falloff: number, at: Point): Near<Sr3>[] {
  return showBurst(
    play,
    form,
    { at, radius: reachOf(hit.power, falloff) },
    ({ character, distance }) => `Power ${powerAt(play, character, hit, falloff, Math.floor(distance)).value}`,
  )
}

/** Who is taken to be how far from a blast that is on no floor plan. */
function guessedMetres(play: Sr3Play, hit: Hit, wide: number): Map<string, number> {
  // Whoever is in melee with the target stands beside them.
  const target = fighterOf(play, hit.targetId)
  const beside = target ? foesInMelee(play, target).map(({ character }) => character.id) : []
  const squad = target ? squadWith(play, target.character, hit.attackerId) : []
  return new Map([
    ...squad.map(({ id }) => [id, wide + HUDDLE_SPREAD] as const),
    ...[hit.targetId, ...beside].map((id) => [id, wide] as const),
  ])
}

function grenadesOf(play: Sr3Play): Grenade[] {
  return play.encounter?.fight.grenades ?? []
}

function blastOf(grenade: Grenade): z.infer<typeof blastSchema> {
  return {
    hit: blastHit(grenade),
    wide: grenade.wide,
    ...(grenade.at && { at: grenade.at }),
    falloff: grenade.weapon.falloff,
    grenadeId: grenade.id,
  }
}

const blastSchema = z.object({
  hit: hitSchema,
  wide: z.int(),
  at: pointSchema.optional(),
  falloff: z.int().min(1),
  grenadeId: idSchema.optional(),
})

export const blast = step({
  id: 'sr3.blast',
  state: blastSchema,
  skip: (play, { grenadeId }) => !!grenadeId && !grenadesOf(play).some(({ id }) => id === grenadeId),
  ask(play, form, { hit, wide, at, falloff, grenadeId }) {
    form.heading(`The blast of ${hit.weapon}`, 'Blast')
    const radius = radiusOf(hit.power, falloff)
    const spot = play.encounter?.floor && at
    const lands = spot ? '' : `It lands ${wide} m from where it was aimed. `
    form.note(`${lands}${hit.power}${hit.level} loses ${falloff} Power a metre, and reaches ${radius} m.`)
    const guessed = guessedMetres(play, hit, wide)
    if (spot) {
      const struck = showBlast(play, form, hit, falloff, spot).filter(
        (each) => !each.isShielded && !isDead(play, each.character),
      )
      form.measured(
        'caught',
        struck.map(({ character }) => character.id),
      )
    }
    const caught = form.many('caught', 'In the blast', named(bodiesIn(play)), {
      initial: [...guessed].flatMap(([id, metres]) => (metres <= radius ? id : [])),
    })
    const victims = caught.map((character) => {
      const [key, token] = [`${character.id}.metres`, spot && bodyOf(play, character)]
      if (spot && token) form.measured(key, Math.floor(distance('square', spot, token.at)))
      const metres = form.number(key, `${character.name} (m)`, { initial: guessed.get(character.id) ?? wide })
      return {
        character,
        power: powerAt(play, character, hit, falloff, metres),
      }
    })
    form.forecast(() => {
      const victim = victims.find(({ character }) => character.id === hit.targetId) ?? victims[0]
      if (!victim || !play.records.characters[hit.attackerId]) return null
      const arrival = { successes: hit.successes, power: victim.power.value, chance: 1 }
      return blastOdds(play, form, { ...hit, targetId: victim.character.id }, [arrival])
    })
    return () => {
      if (play.encounter) play.encounter.fight.grenades = grenadesOf(play).filter(({ id }) => id !== grenadeId)
      const reached = victims.filter(
        ({ character, power }) => play.show(`Power at ${character.name}`, atLeast(power, 0)) > 0,
      )
      for (const { character, power } of reached)
        queueDefence(play, { ...hit, targetId: character.id, power: power.value, ...(spot && { from: spot }) })
      play.say(`${form.title} catches ${listOf(reached.map(({ character }) => character.name)) || 'nobody'}`)
    }
  },
})

/** A grenade goes off as its thrower's next phase begins, or as the next pass ends if that comes first. */
export const grenadeFuses: Watcher = {
  phase(play, { character }) {
    for (const grenade of grenadesOf(play))
      if (grenade.throwerId === character.id || !play.combatant(grenade.throwerId)) play.queue(blast, blastOf(grenade))
  },
  passEnd(play, { character }) {
    for (const grenade of grenadesOf(play))
      if (grenade.throwerId === character.id && ++grenade.passesEnded > 1) play.queue(blast, blastOf(grenade))
  },
}

export function grenadeDrawings(play: Sr3Play): Drawing[] {
  return grenadesOf(play).flatMap(({ at, weapon: { name, power, falloff } }): Drawing[] =>
    at
      ? [
          { kind: 'circle', at, radius: reachOf(power, falloff), tone: 'bad' },
          { kind: 'mark', at, label: name, tone: 'bad' },
        ]
      : [],
  )
}

export const grenadePanels: PanelSource<Sr3> = {
  table: (play) =>
    grenadesOf(play).map((grenade) => {
      const nameOf = (id: string): string => play.records.characters[id]?.name ?? 'someone who has left'
      const where =
        grenade.at && play.encounter?.floor
          ? 'On the floor plan'
          : `${grenade.wide} m from where ${nameOf(grenade.targetId)} stood`
      const text = `${where}. It goes off on the next phase of ${nameOf(grenade.throwerId)}.`
      return {
        title: `Live: ${grenade.weapon.name}`,
        lines: [{ kind: 'text', text }],
        offers: [{ procedure: setOff.id, params: { grenadeId: grenade.id }, label: 'Set it off now' }],
      }
    }),
}

export const setOff = step({
  id: 'sr3.set-off',
  state: z.object({ grenadeId: idSchema }),
  ask(play, form, { grenadeId }) {
    const grenade = grenadesOf(play).find(({ id }) => id === grenadeId)
    if (!grenade) throw new Refusal('That grenade has already gone off.')
    return blast.ask(play, form, blastOf(grenade))
  },
})

import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { AIR, COVER, LIGHT, sceneSchema, type Cover, type Scene } from '@shared/systems/sr3/fight'
import { explain, term } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import { asTerm, ruled } from '../../effects/ruled'
import { hasFeature } from '../character/bonuses'
import { drawLine, lineTo, objectToWall } from '../floor/sight'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { MODIFIERS, SHOOTING } from '../numbers/combat'
import { figure } from '../numbers/figure'

const BLIND = 8

const EYES = ['', 'low-light implant', 'natural low-light', 'thermographic implant', 'natural thermographic']
/** The modifier for each of `EYES`. */
type ByEyes = [number, number, number, number, number]

const LIGHT_TN: Record<Scene['light'], ByEyes> = {
  good: [0, 0, 0, 0, 0],
  partial: [2, 1, 0, 2, 1],
  minimal: [6, 4, 2, 4, 2],
  dark: [8, 8, 8, 4, 2],
  glare: [2, 4, 2, 4, 2],
}
const AIR_TN: Record<Scene['air'], ByEyes> = {
  clear: [0, 0, 0, 0, 0],
  mist: [2, 2, 0, 0, 0],
  light: [4, 4, 2, 0, 0],
  heavy: [6, 6, 4, 1, 0],
  thermal: [4, 4, 4, 8, 6],
}

export function sceneOf(play: Sr3Play): Scene {
  return play.encounter?.fight.scene ?? sceneSchema.parse({})
}

function sightWords({ light, air }: Scene): string[] {
  return [...(light === 'good' ? [] : [LIGHT[light]]), ...(air === 'clear' ? [] : [AIR[air]])]
}

/** The scene in a few words, or none if it changes nothing. */
export function sceneWords(scene: Scene): string[] {
  return [...sightWords(scene), ...(scene.badGround ? ['Bad ground'] : [])]
}

/** What the scene's light and air add, seen with whichever of the viewer's kinds of sight does best. */
export function visibilityTerm(play: Sr3Play, character: Sr3Character, { melee = false } = {}): Term {
  const { sheet, status } = character

  const scene = sceneOf(play)
  if (status.plane === 'astral') return term('Astral sight', 0)
  const has = [
    true,
    hasFeature(play, character, 'lowLight'),
    sheet.metatype === 'elf' || sheet.metatype === 'ork' || hasFeature(play, character, 'naturalLowLight'),
    hasFeature(play, character, 'thermographic'),
    sheet.metatype === 'dwarf' || sheet.metatype === 'troll' || hasFeature(play, character, 'naturalThermographic'),
  ]
  const amounts = has.map((owned, eyes) =>
    owned ? (LIGHT_TN[scene.light][eyes] ?? 0) + (AIR_TN[scene.air][eyes] ?? 0) : Infinity,
  )
  const best = Math.min(...amounts)
  const halved = melee && scene.light !== 'dark'
  const words = [...sightWords(scene), EYES[amounts.indexOf(best)], halved && 'halved in melee'].filter(Boolean)
  const label = words.join(', ') || 'Visibility'
  const published = explain(term(label, Math.floor(Math.min(best, BLIND) / (halved ? 2 : 1))))
  return asTerm(label, ruled(play, SHOOTING.visibility, character, published, { values: { air: scene.air, melee } }))
}

export function coverTerm(play: Sr3Play, attacker: Sr3Character, cover: Cover): Term {
  return cover === 'none'
    ? term('No cover', 0)
    : figure(play, attacker, MODIFIERS[cover === 'hidden' ? 'blindFire' : 'partialCover'])
}

/**
 * Asks what scenery the target is behind, starting from the floor plan and the cover that they are known to have. It
 * draws the line of fire, and objects to a wall unless the GM says that they can be seen.
 */
export function askCover(
  play: Sr3Play,
  form: Form,
  attacker: Sr3Character,
  target: Sr3Character,
  line = lineTo(play, attacker, target),
): Term {
  if (line) {
    form.measured('cover', line.cover, line.cover === 'none')
    drawLine(form, line)
  }
  const cover = form.choice('cover', 'Cover', labelled(COVER), { initial: play.combatant(target.id)?.state.cover })
  if (line?.isBlocked && cover === 'hidden') objectToWall(play, attacker, target.name)
  return coverTerm(play, attacker, cover)
}

const setScene = step({
  id: 'sr3.scene',
  state: z.object({ encounterId: idSchema.optional() }),
  ask(play, form, { encounterId }) {
    form.heading('Light and ground', 'Set')
    const encounter = encounterId === undefined ? play.encounter : play.records.encounters[encounterId]
    if (!encounter) throw new Refusal('That fight is not on.')
    const { fight, name } = encounter
    const scene = {
      light: form.choice('light', 'Light', labelled(LIGHT), { initial: fight.scene.light }),
      air: form.choice('air', 'Air', labelled(AIR), { initial: fight.scene.air }),
      badGround: form.toggle('badGround', 'Bad ground', { initial: fight.scene.badGround }),
    }
    return () => {
      fight.scene = scene
      play.say(`${name}: ${sceneWords(scene).join(', ').toLowerCase() || 'good light and clear air'}`)
    }
  },
})

export const sceneProcedure: Sr3Procedure = {
  steps: [setScene],
  offers: {
    table: (play) => play.encounter && { label: 'Light and ground', group: 'Fight' },
    encounter: () => ({ label: 'Light and ground' }),
  },
}

import { fillBoxes, TRACKS, type Track } from '../../campaign/damage-tracks'
import { conditionOf, isOut, tracksOf } from '../character/wounds'
import type { Sr4Character, Sr4Play } from '../kit'
import { advance } from '../turn/order'

export function takeDamage(play: Sr4Play, character: Sr4Character, track: Track, boxes: number): void {
  if (boxes === 0) return
  const { status } = character
  const before = status.physical
  fillBoxes(play, tracksOf(character), track, boxes)
  if (status.physical > before) status.stabilised = false
  if (isOut(character) && status.sustained.length > 0) {
    play.log(`${character.name}’s sustained spells end.`)
    status.sustained = []
  }
  // The pass may have been waiting for this character's initiative alone.
  if (play.encounter) advance(play, play.encounter)
}

/** The GM reads the boxes. The players learn only how the target looks afterwards. */
export function tellDamage(
  play: Sr4Play,
  story: string,
  target: Sr4Character,
  { track, boxes, suffix = '' }: { track: Track; boxes: number; suffix?: string },
  about: { id: string }[],
): void {
  const condition = conditionOf(target).toLowerCase()
  const taken = `${boxes} ${TRACKS[track]}${isOut(target) ? `, ${condition}` : ''}`
  play.say(`${story}: ${boxes ? taken : 'no damage'}${suffix}`)
  play.share(`${story}: ${boxes ? condition : 'no damage'}${suffix}`, about)
}

import { attackSchema } from '@shared/systems/sr4/attack'
import type { Forecast } from '@shared/views'
import type { Track } from '../../campaign/damage-tracks'
import type { Form } from '../../core/form'
import { eachCount, Outcomes, type Chances } from '../../core/odds'
import { chancesOf, rehearse } from '../../core/rehearse'
import { ratingOf } from '../character/ratings'
import { isOut, tracksOf } from '../character/wounds'
import { canDefend, defend, type AttackDetails } from '../combat/defence'
import { assess, soak } from '../combat/soak'
import { DEFENCE, type Sr4Character, type Sr4Play } from '../kit'

const BOXES_A_BAND = 3
const BANDS = ['1–3', '4–6', '7–9', '10+']
const LETTERS = { stun: 'S', physical: 'P' }
const WOUNDS = Object.values(LETTERS).flatMap((letter) => BANDS.map((band) => `${band} ${letter}`))

function woundLabel(track: Track, boxes: number): string {
  return `${BANDS[Math.min(BANDS.length, Math.ceil(boxes / BOXES_A_BAND)) - 1]} ${LETTERS[track]}`
}

/** One shot, burst or blow, through the defence and the damage resistance test. */
export function attackOdds(
  play: Sr4Play,
  form: Form,
  { id, name }: Sr4Character,
  target: Sr4Character,
  details: AttackDetails,
  attacking: Chances,
): Forecast {
  const attack = attackSchema.parse({ ...details, attacker: { id, name }, targetId: target.id, hits: 1 })
  const mayChoose = canDefend(target) && !play.combatant(target.id)?.state.fullDefence
  const full = mayChoose && form.toggle('odds.full', 'Goes on full defence')
  const defenceTest = canDefend(target) ? rehearse(play, defend, attack, full ? { full } : {}) : null
  const soakTest = rehearse(play, soak, { attack, netHits: 1, defenceHits: null })
  const [defending, resisting] = [chancesOf(defenceTest), chancesOf(soakTest)]

  const outcomes = new Outcomes(['Miss', 'Avoided', 'Still standing', 'Knocked down', 'No damage', ...WOUNDS, 'Out'])
  const nets: Chances = attacking.map(() => 0)
  eachCount(attacking, (hits, chance) => {
    if (hits === 0) return outcomes.add('Miss', chance)
    eachCount(defending, (defended, defenceChance) => {
      if (defended >= hits) outcomes.add('Avoided', chance * defenceChance)
      else nets[hits - defended] = (nets[hits - defended] ?? 0) + chance * defenceChance
    })
  })
  const { filled, size } = tracksOf(target)
  const isUp = !isOut(target)
  eachCount(nets, (netHits, chance) => {
    if (attack.flooringStrength !== null) {
      const floored = attack.flooringStrength + netHits > ratingOf(target, 'bod')
      return outcomes.add(floored ? 'Knocked down' : 'Still standing', chance)
    }
    const { track, final } = assess(play, target, { attack, netHits, defenceHits: null }, DEFENCE)
    eachCount(resisting, (resisted, resistChance) => {
      const boxes = final.value - resisted
      const drops = isUp && filled[track] + boxes >= size[track]
      outcomes.add(boxes <= 0 ? 'No damage' : drops ? 'Out' : woundLabel(track, boxes), chance * resistChance)
    })
  })

  const defends = defenceTest ? `defends with ${defenceTest.summary}` : 'has no defence'
  const resists = attack.flooringStrength === null ? `, and resists with ${soakTest?.summary}` : ''
  return {
    title: 'This attack',
    assumes: `${target.name} ${defends}${resists}. Wounds are boxes of Stun or Physical; “Out” fills the track.`,
    bars: outcomes.bars,
  }
}

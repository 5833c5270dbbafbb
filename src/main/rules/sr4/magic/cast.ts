import type { Term } from '@shared/explanation'
import { idSchema } from '@shared/schema'
import type { Spell } from '@shared/systems/sr4/sheet'
import { askTarget } from '../../campaign/targets'
import { atLeast, atMost, explain, term } from '../../core/explain'
import { named } from '../../core/form'
import { characterState } from '../../core/procedure'
import { hindrances, skillNamed, skillPool } from '../character/pools'
import { ratingOf } from '../character/ratings'
import { launchAttack } from '../combat/defence'
import { askTest } from '../dice/ask-test'
import { outcomeOf, type Hits } from '../dice/pool-test'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { askAction } from '../turn/actions'
import { resistDrain, resistSpell } from './resist'

const SPELLCASTING = 'Spellcasting'

export function castingPool(caster: Sr4Character): Term[] {
  return skillPool(caster, 'mag', SPELLCASTING)
}

interface Casting {
  caster: Sr4Character
  /** Null for a spell that attacks nobody. */
  target: Sr4Character | null
  spell: Spell
  force: number
}

function takeEffect(play: Sr4Play, { caster, target, spell, force }: Casting, result: Hits): void {
  const { name, kind, damage } = spell
  const { hits } = result
  if (target && kind === 'indirect') {
    const blast = { kind: 'spell', source: name, dv: force, damage, resistedBy: 'half-impact' } as const
    return launchAttack(play, caster, target, result, blast)
  }
  const story = `${caster.name} casts ${name}${target ? ` at ${target.name}` : ''}`
  play.say(`${story}, Force ${force}: ${outcomeOf(result)}`)
  // Most spells show nothing, so the players hear only of their own, and of those that strike someone.
  if (caster.kind === 'pc' && (!target || hits === 0))
    play.share(hits > 0 ? story : `${story}, and fails`, [caster, ...(target ? [target] : [])])
  if (hits === 0) return
  if (kind === 'sustained') caster.status.sustained.push({ id: play.newId(), name, force, hits })
  if (target) {
    const resistedBy = kind === 'mana' ? 'wil' : 'bod'
    play.queue(resistSpell, { casterId: caster.id, targetId: target.id, story, force, hits, damage, resistedBy })
  }
}

const cast = step({
  id: 'sr4.cast',
  state: characterState.extend({ spellId: idSchema.optional() }),
  ask(play, form, { characterId, spellId }) {
    const caster = play.character(characterId)
    const mag = ratingOf(caster, 'mag')
    form.heading(`${caster.name} casts a spell`, 'Cast')
    form.startAt = spellId ? 'force' : 'spell'
    const spell = form.choice('spell', 'Spell', named(caster.sheet.spells), {
      initial: spellId,
      none: `${caster.name} has no spell on the sheet.`,
    })
    const target = spell.kind === 'instant' || spell.kind === 'sustained' ? null : askTarget(play, form, caster)
    const force = form.number('force', 'Force', { initial: Math.max(1, mag), min: 1, max: 99 })
    const skill = skillNamed(caster, SPELLCASTING)
    const specialised = !!skill?.specialisation && form.toggle('specialised', skill.specialisation)
    const drain = atLeast(explain(term('Half the Force', Math.floor(force / 2)), term(spell.name, spell.drain)), 1)
    const overcast = force > mag
    const roll = askTest(play, form, caster, {
      label: SPELLCASTING,
      terms: [...skillPool(caster, 'mag', SPELLCASTING, specialised), ...hindrances(play, caster)],
    })
    form.show(overcast ? 'Physical drain: Force is above Magic' : 'Stun drain', drain)
    if (force > mag * 2) play.object(`Force is at most twice Magic, which makes ${mag * 2}.`)
    if (!skill) play.object(`${caster.name} has no ${SPELLCASTING} skill.`)
    const payAction = askAction(play, caster, 'complex')
    return () => {
      const result = roll()
      const hits = play.show('Hits', atMost(explain(term('Rolled', result.hits)), force, `Capped at Force ${force}`))
      payAction()
      takeEffect(play, { caster, target, spell, force }, { ...result, hits })
      play.queue(resistDrain, { characterId, drain: drain.value, track: overcast ? 'physical' : 'stun' })
    }
  },
})

const drop = step({
  id: 'sr4.drop-spell',
  state: characterState.extend({ sustainedId: idSchema }),
  ask(play, form, { characterId, sustainedId }) {
    const { name, status } = play.character(characterId)
    form.heading(`${name} drops ${status.sustained.find(({ id }) => id === sustainedId)?.name ?? 'a spell'}`, 'Drop')
    return () => void (status.sustained = status.sustained.filter(({ id }) => id !== sustainedId))
  },
})

export const spellProcedures: Sr4Procedure[] = [
  {
    steps: [cast, resistSpell, resistDrain],
    offers: {
      actor: (_play, { sheet }) => sheet.spells.length > 0 && { label: 'Cast', key: 'l' },
      character: (play, { id, sheet }) => !play.combatant(id) && sheet.spells.length > 0 && { label: 'Cast', key: 'l' },
    },
  },
  {
    steps: [drop],
    offers: {
      character: (_play, { status }) =>
        status.sustained.map(({ id, name, force, hits }) => ({
          label: `Drop ${name}`,
          hint: `Force ${force}, hits ${hits}`,
          params: { sustainedId: id },
          instant: true,
          group: 'Sustained',
        })),
    },
  },
]

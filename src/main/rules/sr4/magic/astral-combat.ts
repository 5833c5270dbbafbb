import { DAMAGE_TYPES, type MeleeWeapon } from '@shared/systems/sr4/weapons'
import { isAstral, isAstrallyActive } from '../../campaign/spirits/planes'
import { askTarget } from '../../campaign/targets'
import { plus, term } from '../../core/explain'
import { labelled, named } from '../../core/form'
import { characterState } from '../../core/procedure'
import { hindrances, skillPool } from '../character/pools'
import { launchAttack, type AttackDetails } from '../combat/defence'
import { askTest } from '../dice/ask-test'
import { askWithinReach } from '../floor/reach'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { attackOdds } from '../odds/attack-odds'
import { askAction } from '../turn/actions'
import { ASTRAL_COMBAT, astralDamage } from './astral-pools'

const BARE = 'Astral blow'

function hasAstralFoe(play: Sr4Play, { id }: Sr4Character): boolean {
  return play.present.some((each) => each.id !== id && isAstral(each))
}

const attack = step({
  id: 'sr4.astral-attack',
  state: characterState,
  ask(play, form, { characterId }) {
    const attacker = play.character(characterId)
    form.heading(`${attacker.name} attacks on the astral plane`, 'Strike')
    form.startAt = 'target'
    const among = (other: unknown): boolean => isAstrallyActive(other as Sr4Character)
    const target = askTarget(play, form, attacker, { among, none: 'Nobody else here is on the astral plane.' })
    const foci = named(attacker.sheet.meleeWeapons.filter(({ focus }) => focus))
    const bare = { value: 'bare', label: BARE, item: null }
    const focus = foci.length > 0 ? form.choice<MeleeWeapon | null>('weapon', 'Weapon', [...foci, bare]) : null
    askWithinReach(play, form, attacker, target, focus?.reach ?? 0, 'astral')
    const damage = form.choice('damage', 'Damage', labelled(DAMAGE_TYPES), { initial: 'stun' })
    const dv = form.show('Damage Value', plus(astralDamage(play, attacker), focus && term(focus.name, focus.dv)))
    const source = focus?.name ?? BARE
    const details: AttackDetails = { kind: 'melee', astral: true, source, dv, damage, resistedBy: 'none' }
    const roll = askTest(play, form, attacker, {
      label: ASTRAL_COMBAT,
      kind: 'astralCombat',
      other: target,
      terms: [
        ...skillPool(play, attacker, 'wil', ASTRAL_COMBAT),
        focus && term(focus.name, focus.dice),
        ...hindrances(play, attacker),
      ],
      winnable: true,
      forecast: (hits) => attackOdds(play, form, attacker, target, details, hits),
    })
    if (!isAstrallyActive(attacker)) play.raiseObjection(`${attacker.name} must perceive astrally first.`)
    const payAction = askAction(play, attacker, 'complex')
    return () => {
      const result = roll()
      payAction()
      launchAttack(play, attacker, target, result, details)
    }
  },
})

export const astralCombat: Sr4Procedure = {
  steps: [attack],
  offers: {
    actor: (play, each) =>
      isAstral(each)
        ? { label: 'Astral combat', key: 'm' }
        : isAstrallyActive(each) && hasAstralFoe(play, each) && { label: 'Astral combat' },
  },
}

import type { Term } from '@shared/model/explanation'
import type { Choice, Form } from '../../core/form'
import { gather } from '../../core/gather'
import { constantTerm } from '../../effects/constants'
import { isVehicle } from '../character/attributes'
import type { Sr3Character, Sr3Play } from '../kit'
import { MODIFIERS } from '../numbers/combat'
import type { Aim, Body } from '../slots'
import type { Shot } from './ranged-modifiers'

export function publishedCalledShots(_play: Sr3Play, target: Sr3Character): Choice<Aim>[] {
  const vital = {
    value: 'vital',
    label: 'Vital spot: +1 level',
    item: { called: { label: 'vital spot', raisesLevel: true } },
  }
  const part = { value: 'part', label: 'One part of the vehicle', item: { called: { label: 'one part' } } }
  return isVehicle(target) ? [vital, part] : [vital]
}

/** Null for a shot that is not called. Full auto cannot be. */
export function askAim(
  play: Sr3Play,
  form: Form,
  { shooter, target, weapon, mode }: Pick<Shot, 'shooter' | 'target' | 'weapon' | 'mode'>,
  bodies: Body[],
): (Aim & { modifier: Term }) | null {
  if (mode === 'FA') return null
  const aims = [
    ...play.rules.calledShots(play, target),
    ...gather(play.rules.furtherAims, (find) => find(play, shooter.character, target, bodies)),
  ]
  const smart = weapon.sight === 'smartlink-2'
  const none = { value: 'none', label: 'None', item: null }
  const choices = aims.map((item) => ({ value: item.value, label: item.label, disabled: item.disabled, item }))
  const aim = form.choice('aim', 'Called shot', [none, ...choices])
  if (!aim) return null
  const modifier = constantTerm(play, MODIFIERS[smart ? 'smartCalledShot' : 'calledShot'], undefined, {
    character: shooter.character,
    ruleId: aim.item.ruleId,
  })
  return { ...aim.item, modifier }
}

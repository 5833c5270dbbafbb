import { sightOf } from '@shared/floor/walls'
import { groundOf, tokenOf } from '../../campaign/floor/measure'
import { gather } from '../../core/gather'
import { ASSISTANCE, assisted, handsOn } from '../assistance/average'
import { isKindOf, knownSkill, levelNow } from '../character/abilities'
import { othersThan } from '../checks/ask-ability'
import { houseRule, type GurpsSlots } from '../kit'

const ID = 'daniverse.forward-observer'

const ASSISTED_SKILLS = ['Guns', 'Gunner']

const observedFire: GurpsSlots['observedFire'] = (play, form, shooter, { name, level }, at) => {
  if (!ASSISTED_SKILLS.some((family) => isKindOf(name, family))) return level
  const choices = gather([...othersThan(play, shooter), shooter], (ally) => {
    const skill = ally.kind === shooter.kind && knownSkill(play, ally, 'Forward Observer')
    if (!skill || play.game.vitals(play, ally).out) return null
    return { value: ally.id, label: `${ally.name} (${skill.level.value})`, item: { ally, skill } }
  })
  if (choices.length === 0) return level
  const nobody = { value: 'none', label: 'Nobody', item: null }
  const observer = form.choice('observer', 'Forward observer', [nobody, ...choices], { ruleId: ID })
  if (!observer) return level
  const [from, ground] = [tokenOf(play, observer.ally)?.at, groundOf(play)]
  if (at && from && ground && sightOf(ground.obstacles, from, at).isBlocked)
    play.raiseObjection(`A wall keeps ${observer.ally.name} from seeing the rounds strike.`, ID)
  const value = form.show(`${observer.ally.name}: Forward Observer`, levelNow(play, observer.ally, observer.skill))
  return assisted(play, shooter, level, {
    shares: [{ value, count: 1 }],
    minimums: [handsOn(observer.skill)],
    ruleId: ID,
  })
}

export const forwardObserver = houseRule({
  id: ID,
  name: 'Forward observer',
  description:
    'Someone with the Forward Observer skill who can see the rounds strike may assist a Guns or Gunner roll.',
  rulings: [
    'The observer counts as a hands-on helper, averaged with the weapon skill before the modifiers of the shot.',
    'Shooters may observe for themselves, as a second skill.',
  ],
  requires: [ASSISTANCE],
  overlay: () => ({ overrides: { observedFire } }),
})

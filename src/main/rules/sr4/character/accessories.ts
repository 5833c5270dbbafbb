import { Refusal } from '@shared/model/result'
import { MAX_TEXT_LENGTH } from '@shared/model/schema'
import { isThrown } from '../combat/ranged-weapons'
import { named } from '../../core/form'
import { characterState } from '../../core/procedure'
import { step, type Sr4Character, type Sr4Procedure } from '../kit'

type Sheet = Sr4Character['sheet']

const looseOn = ({ gear }: Sheet): Sheet['gear'] => gear.filter(({ accessory, quantity }) => accessory && quantity > 0)
const gunsOn = ({ weapons }: Sheet): Sheet['weapons'] => weapons.filter(({ kind }) => !isThrown(kind))

const fit = step({
  id: 'sr4.fit-accessory',
  state: characterState,
  ask(play, form, { characterId }) {
    const { name, sheet } = play.character(characterId)
    if (!looseOn(sheet)[0] || !gunsOn(sheet)[0]) throw new Refusal(`${name} needs a loose accessory and a gun.`)
    form.heading(`${name} fits an accessory`, 'Fit it')
    const part = form.choice('accessory', 'Accessory', named(looseOn(sheet)))
    const gun = form.choice('weapon', 'To', named(gunsOn(sheet)))
    const { compensation = 0, sight = 'none', magnification = false } = part.accessory ?? {}
    const total = Math.min(gun.recoilCompensation + compensation, 30)
    if (compensation > 0) form.note(`Recoil compensation ${gun.recoilCompensation} → ${total}`)
    return () => {
      gun.recoilCompensation = total
      if (sight !== 'none' && gun.sight !== 'smartgun') gun.sight = sight
      gun.magnification ||= magnification
      gun.price = Math.min(gun.price + part.price, 1e9)
      gun.notes = [gun.notes, part.name].filter(Boolean).join(' · ').slice(0, MAX_TEXT_LENGTH)
      play.say(`${name} fits ${part.name} to ${gun.name}`)
      if (--part.quantity === 0) sheet.gear = sheet.gear.filter(({ id }) => id !== part.id)
    }
  },
})

export const accessoryProcedure: Sr4Procedure = {
  steps: [fit],
  offers: { sheet: (_play, { sheet }) => !!looseOn(sheet)[0] && !!gunsOn(sheet)[0] && { label: 'Fit an accessory' } },
}

import { SPELL_EFFECTS, SPELL_KINDS } from '@shared/systems/sr3/magic'
import { isFirearm } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { spiritFacts } from '../../campaign/spirits/procedures'
import type { StatBlock } from '../../core/paper'
import { listed, valueOf, words } from '../../core/paper-parts'
import { isVehicle } from '../character/attributes'
import { sheetView } from '../character/views'
import { bodilyBlows, meleePower } from '../combat/melee-modifiers'
import { bandEdges } from '../combat/ranges'
import { skillFor } from '../combat/weapons'
import type { Sr3Character, Sr3Play } from '../kit'
import { deckLines, icStatBlock } from '../matrix/views'
import { mountDice, vehicleFacts } from '../rigging/views'
import { attributeFacts, damageCode, diceWith, drainCode, skillRating, specialised, weaponExtras } from './wording'

export function statBlock(play: Sr3Play, character: Sr3Character): StatBlock {
  const { sheet } = character
  if (sheet.ic) return icStatBlock(play, character, sheet.ic)
  const { figures } = sheetView(play, character)
  const guns = sheet.weapons.map((weapon) => {
    const dice = isVehicle(character)
      ? mountDice(play, character, weapon)
      : diceWith(play, character, skillFor(weapon), 'dice')
    const handling = [
      isFirearm(weapon) && weapon.modes,
      plural(weapon.magazine, 'round'),
      weapon.recoilCompensation > 0 && `RC ${weapon.recoilCompensation}`,
    ]
    const reach = `${bandEdges(play, character, weapon).join('/')} m`
    return {
      label: weapon.name,
      value: words(', ', dice, damageCode(weapon.power, weapon), ...handling, reach, weaponExtras(weapon)),
    }
  })
  if (isVehicle(character))
    return {
      figures: vehicleFacts(play, character),
      facts: [
        ...guns,
        ...listed(
          'Has',
          sheet.gear.map(({ name }) => name),
        ),
      ],
    }
  const blows = bodilyBlows(character).map(
    (weapon) =>
      `${weapon.name} ${damageCode(meleePower(play, character, weapon).value, weapon)}${weapon.reach ? `, reach ${weapon.reach}` : ''}`,
  )
  const skills = sheet.skills.map((skill) => {
    const special = specialised(sheet, skill)
    return `${skill.name} ${skillRating(skill)}${special && ` (${special})`}`
  })
  return {
    figures: attributeFacts(play, character, (key) => key.toUpperCase()),
    facts: [
      ...spiritFacts(play, character),
      ...listed(
        'Combat',
        figures.map((figure) => `${figure.label} ${valueOf(figure)}`),
      ),
      ...listed('Skills', skills),
      ...guns,
      ...listed('Melee', blows, '; '),
      ...deckLines(play, character),
      ...listed(
        'Spells',
        sheet.spells.map((spell) => {
          const traits = words(
            ', ',
            SPELL_KINDS[spell.kind],
            SPELL_EFFECTS[spell.effect],
            spell.area && 'area',
            `drain ${drainCode(spell)}`,
          )
          return `${spell.name} ${spell.force} (${traits})`
        }),
        '; ',
      ),
      ...listed(
        'Has',
        [...sheet.powers, ...sheet.foci, ...sheet.cyberware, ...sheet.edges].map(({ name }) => name),
      ),
    ],
  }
}

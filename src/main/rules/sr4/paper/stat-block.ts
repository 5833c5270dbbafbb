import { plural } from '@shared/text'
import { spiritFacts } from '../../campaign/spirits/procedures'
import type { StatBlock } from '../../core/paper'
import { listed, valueOf, words } from '../../core/paper-parts'
import { diceOf } from '../../core/profile'
import { sheetView } from '../character/sheet-view'
import { damageFigure } from '../character/summary'
import { meleeOptions, reachWith } from '../combat/melee-weapons'
import { ruledPool } from '../dice/ruled-test'
import type { Sr4Character, Sr4Play } from '../kit'
import { drainTest } from '../magic/resist'
import { constructStatBlock, personaLines } from '../matrix/views'
import { poolFacts, vehicleFacts } from '../rigging/views'
import { attributeFacts, blowDice, drainCode, nameOf, ranges, skillName } from './entries'

export function statBlock(play: Sr4Play, character: Sr4Character): StatBlock {
  const { sheet } = character
  if (sheet.construct) return constructStatBlock(play, character)
  const { figures, items } = sheetView(play, character)
  const dice = ({ id }: { id: string }): string => valueOf(items[id]?.figure)
  const guns = sheet.weapons.map((weapon) => {
    const { name, modes, magazine, recoilCompensation } = weapon
    const handling = [
      modes,
      magazine > 0 && plural(magazine, 'round'),
      recoilCompensation > 0 && `RC ${recoilCompensation}`,
    ]
    return {
      label: name,
      value: words(
        ', ',
        !sheet.vehicle && diceOf(items[weapon.id]?.figure),
        damageFigure(play, character, weapon).text,
        ...handling,
        `${ranges(play, character, weapon)} m`,
      ),
    }
  })
  if (sheet.vehicle)
    return { figures: vehicleFacts(play, character, sheet.vehicle), facts: [...poolFacts(play, character), ...guns] }
  const { grunts } = character.status
  const blows = meleeOptions(play, character).map((weapon) => {
    const reach = reachWith(play, character, weapon)
    return words(
      ', ',
      `${weapon.name} ${plural(blowDice(play, character, weapon), 'die', 'dice')}`,
      damageFigure(play, character, weapon).text,
      reach > 0 && `reach ${reach}`,
    )
  })
  return {
    figures: attributeFacts(character, items, (key) => key.toUpperCase()),
    facts: [
      ...spiritFacts(play, character),
      ...listed(
        grunts?.isLieutenant ? 'Lieutenant' : 'Grunt',
        grunts ? [`Professional Rating ${grunts.rating}, shared as Edge`] : [],
      ),
      ...listed(
        'Combat',
        figures.map((figure) => `${figure.label} ${valueOf(figure)}`),
      ),
      ...listed(
        'Dice pools',
        sheet.skills.filter(({ knowledge }) => !knowledge).map((skill) => `${skillName(skill)} ${dice(skill)}`),
      ),
      ...guns,
      ...listed('Melee', blows, '; '),
      ...personaLines(play, character),
      ...listed(
        'Spells',
        sheet.spells.map((spell) => `${spell.name} (${diceOf(items[spell.id]?.figure)}, drain ${drainCode(spell)})`),
      ),
      ...listed(
        'Drain resistance',
        sheet.spells.length > 0
          ? [plural(ruledPool(play, character, drainTest(play, character)).value, 'die', 'dice')]
          : [],
      ),
      ...listed('Has', [...sheet.powers, ...sheet.implants, ...sheet.qualities].map(nameOf)),
    ],
  }
}

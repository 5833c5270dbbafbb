import { explain, term } from '../../core/explain'
import { askGmModifier, noState } from '../../core/procedure'
import { totalOfOpenDice } from '../dice/open-dice'
import { houseRule, step } from '../kit'

const ID = 'daniverse.open-dice'

const openRoll = step({
  id: 'gurps.open-roll',
  state: noState,
  ask(play, form) {
    form.heading('Open roll', 'Roll')
    const count = form.number('count', 'Dice', { min: 1, max: 50 })
    const modifier = askGmModifier(form)
    const purpose = form.text('purpose', 'What for')
    const roll = form.roll('dice', 'Open roll', totalOfOpenDice(count))
    return () => {
      const total = play.show('Result', explain(term(`${count}d, open`, roll().total, ID), modifier))
      play.say(`${purpose || `Open roll of ${count}d`}: ${total}`)
    }
  },
})

export const openDice = houseRule({
  id: ID,
  name: 'Open dice',
  description:
    'An open die that shows 6 is rolled again and added, for as long as it shows 6: a 6 and then a 5 is 11. Roll them from the Tools screen.',
  rulings: [
    'Success rolls and damage are never open.',
    'The casino’s prize dice are open. With this rule off, they are plain dice.',
  ],
  overlay: () => ({
    overrides: { openDice: true },
    adds: { procedures: [{ steps: [openRoll], offers: { tools: () => ({ label: 'Open roll', key: 'o' }) } }] },
  }),
})

import { expect, journey } from './support/app'
import { seriousFaults } from './support/axe'
import { floorOf } from './support/floor'

/** “3,4 5,6” as points. */
const through = (text) => text.split(' ').map((pair) => pair.split(',').map(Number))
const range = (app) => app.form().locator('[name=range]')

journey('a fight on a floor plan', {
  async 'a prepared fight gets a room with a door, and everyone a place'(app) {
    const floor = floorOf(app)
    await app.openSample('Shadowrun 3')
    await app.button('Add a floor plan').first().click()
    await app.button('Draw on a blank grid').click()
    await floor.tool('Room')
    await floor.drag(through('4,2 16,9'))
    await floor.tool('Door')
    await floor.drag(through('10,9 11,9'))
    await app.button('Place Dock guard 1').click()
    await floor.click([10.5, 3.5])
    await app.button('Place Tin Lark').click()
    await floor.click([14.5, 16.5])
    await app.button('Place everyone').click()
    await app
      .button(/^Start$/)
      .first()
      .click()
    await app.button('Initiative', app.row('Tin Lark')).click()
    await app.submit('Tin Lark: initiative', { dice: 6 })
    await app.rollInitiative()
    for (let turns = 0; turns < 30 && (await app.actor.getAttribute('aria-label')) !== 'Tin Lark'; turns++) {
      await app.press('n')
      await app.rollInitiative()
    }
  },

  async 'a drag shows its length, and is the move'(app) {
    const floor = floorOf(app)
    await floor.drag(through('14.5,16.5 10.5,13.5'), () => expect(floor.pane.getByRole('status')).toContainText('5 m'))
    await expect(floor.lastResult).toContainText(/Tin Lark.*5 m/)
  },

  async 'a shot is measured afresh as a door opens and the target moves'(app) {
    const floor = floorOf(app)
    await app.press('s')
    await expect(app.form()).toBeVisible()
    await floor.token('Dock guard 1').click()
    await expect(range(app)).toHaveValue('10')
    await expect(app.button('Overrule')).toBeVisible()
    await floor.click([10.5, 9])
    await floor.token('Dock guard 1').focus()
    await app.press('Shift+ArrowUp')
    await app.press('Enter')
    await expect(range(app)).toHaveValue('11')
    await app.screenshot('floor-shot')
    expect(await seriousFaults(app.page, { within: '[aria-label="Floor plan"]' })).toEqual([])
    await app.submit(undefined, { dice: '=0' })
    await expect(floor.lastResult).toContainText('Dock guard 1')
  },

  async 'undo brings the form back, which outlasts the undoing of the rest'(app) {
    const floor = floorOf(app)
    await app.press('Control+z')
    await expect(range(app)).toHaveValue('11')
    await app.press('Control+z')
    await expect(range(app)).toHaveValue('10')
    await app.press('Control+z')
    await app.press('Control+z')
    await expect.poll(() => floor.placeOf('Tin Lark')).toEqual([14.5, 16.5])
  },
})

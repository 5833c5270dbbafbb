import { expect, journey } from './support/app'
import { seriousFaults } from './support/axe'
import { floorOf } from './support/floor'

/** “3,4 5,6” as points. */
const through = (text) => text.split(' ').map((pair) => pair.split(',').map(Number))
const range = (app) => app.form().locator('[name=range]')

journey('a fight on a floor plan', {
  async 'a prepared fight gets a room with a door, and everyone a place'(app) {
    const floor = floorOf(app)
    await app.openSample('GURPS')
    await app.button('Add a floor plan').first().click()
    await app.button('Draw on a blank grid').click()
    await floor.tool('Room')
    await floor.drag(through('4,1.2 16,8.7'))
    await floor.tool('Door')
    await floor.drag(through('10,8.7 11,8.7'))
    await app.button('Place Raider 1').click()
    await floor.click([10.4, 3])
    await app.button('Place Odile Fenn').click()
    await floor.click([10.4, 16])
    await app.button('Place everyone').click()
    await app
      .button(/^Start$/)
      .last()
      .click()
    await expect(app.actor).toContainText('Odile Fenn')
  },

  async 'a drag shows its length, and is the move'(app) {
    const floor = floorOf(app)
    await floor.drag(through('10.4,16 10.4,13'), () =>
      expect(floor.pane.getByRole('status')).toContainText('3 hexes · Half Move: 3 of 3'),
    )
    await expect(floor.lastResult).toContainText(/Odile Fenn moves 3 yards/)
  },

  async 'a shot is measured afresh as a door opens and the target moves'(app) {
    const floor = floorOf(app)
    await app.press('s')
    await expect(app.form()).toBeVisible()
    await floor.token('Raider 1').click()
    await expect(range(app)).toHaveValue('10')
    await expect(app.button('Overrule')).toBeVisible()
    await floor.click([10.4, 8.75])
    await floor.token('Raider 1').focus()
    await app.press('Shift+ArrowUp')
    await app.press('Enter')
    await expect(range(app)).toHaveValue('11')
    await app.screenshot('floor-shot')
    expect(await seriousFaults(app.page, { within: '[aria-label="Floor plan"]' })).toEqual([])
    await app.submit(undefined, { dice: 12 })
    await expect(floor.lastResult).toContainText('Raider 1')
  },

  async 'undo brings the form back, which outlasts the undoing of the rest'(app) {
    const floor = floorOf(app)
    await app.press('Control+z')
    await expect(range(app)).toHaveValue('11')
    await app.press('Control+z')
    await expect(range(app)).toHaveValue('10')
    await app.press('Control+z')
    await app.press('Control+z')
    await expect.poll(() => floor.placeOf('Odile Fenn')).toEqual([10.392, 16])
  },
})

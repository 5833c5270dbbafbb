import { expect, journey } from './support/app'

const CHASE = 'The run across the salt flats'
function tick(app, name) {
  return app.form().getByRole('checkbox', { name, exact: true }).check()
}

journey('GURPS tools', {
  async 'the sample’s chase is drawn as it is played'(app) {
    await app.openSample('GURPS')
    await app.go('Tools')
    const chase = app.page.getByRole('region', { name: CHASE })
    const track = chase.getByRole('img')
    await expect(track).toHaveAccessibleName(/Raider outrider: 3 behind/)

    await app.press('u')
    await app.submit(`${CHASE}: turn 1`, { event1: 1, event2: 6 })
    await app.submit('A random event', { what: 'Dust storm', plus: 1, minus: 2 })
    await app.submit('Raider outrider goes for Lead', { risk: -2, dice: 4 })
    await app.fill({ risk: 2, dice: 12 })
    await app.submit('Odile Fenn goes for Lead')
    await expect(track).toHaveAccessibleName(/Raider outrider: 1 behind/)
    await app.press('Control+z')
    await expect(app.form('Odile Fenn goes for Lead')).toBeVisible()
    await app.press('Control+Shift+z')
    await expect(track).toHaveAccessibleName(/Raider outrider: 1 behind/)

    await app.go('Table')
    await expect(track).toBeVisible()
    await app.go('Tools')
    await app.pick('The chase', 'End it')
    await app.submit(`End ${CHASE}`)
    await expect(app.latestEntry).toContainText('Odile Fenn leads Raider outrider by 1')
  },

  async 'a Long Turn drops into a fight and comes back'(app) {
    await app.button('Start Long Turns').click()
    await app.submit('Start Long Turns', { name: 'Searching the depot' })
    const scene = app.page.getByRole('region', { name: 'Searching the depot' })
    await app.button('Declare', scene).click()
    await app.form().getByLabel('Odile Fenn').fill('Tries the loading dock')
    await app.submit('Long Turn 1')
    const odile = scene.getByRole('row', { name: 'Odile Fenn' })
    await expect(odile).toContainText('Tries the loading dock')

    await app.button('Drop into combat', scene).click()
    await tick(app, 'Odile Fenn')
    await tick(app, 'Raider outrider')
    await app.submit('Drop into combat')
    await app.go('Table')
    await expect(app.page.getByRole('list', { name: 'Turn order' }).locator('> li')).toHaveCount(2)
    await expect(odile).toContainText('Fighting')

    await app.button('End the fight and go back', scene).click()
    await expect(odile).not.toContainText('Fighting')
    await app.press('l')
    await app.beside('Journal')
    await expect(app.latestEntry).toContainText('Long Turn 2, after 5 minutes')
  },

  async 'a win at the casino reaches the ledger'(app) {
    await app.go('Tools')
    await app.pick('Casino', 'Slots')
    await app.submit('Slots', { gambler: 'Odile Fenn', stake: 20, dice: '5 3 4' })
    const casino = app.page.getByRole('region', { name: 'At the casino' })
    await expect(casino).toContainText('Odile Fenn is 60 up')

    await app.go('Ledger')
    await expect(app.page.getByRole('row', { name: 'Slots or video poker' })).toContainText('+60')
  },

  async 'the swing calculator draws the arc'(app) {
    await app.go('Rules')
    await app.page.getByRole('switch', { name: 'Swinging on ropes' }).click()
    await app.go('Tools')
    await app.button('Swing on a rope').click()
    await app.fill({ method: '3e', rope: 40, height: 43, reach: 20, speed: 3 })
    await expect(app.form().getByRole('img', { name: 'The arc of the swing' })).toBeVisible()
    await app.submit('Swing on a rope')
    await expect(app.latestEntry).toContainText('crosses 40 yards')
  },
})

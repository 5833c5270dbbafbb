import { expect, test } from './support/app'

const CHASE = 'The run across the salt flats'

async function openTools(app) {
  await app.openSample('GURPS')
  await app.go('Tools')
}

async function pick(app, menu, item, within) {
  await app.button(menu, within).click()
  await app.page.getByRole('menuitem', { name: item }).click()
}

function tick(app, name) {
  return app.form().getByRole('checkbox', { name, exact: true }).check()
}

test('the sample’s chase', async ({ app }) => {
  await openTools(app)
  const chase = app.page.getByRole('region', { name: CHASE })
  const track = chase.getByRole('img')
  await expect(track).toHaveAccessibleName(/Raider outrider: 3 behind/)

  await test.step('the outrider closes through a dust storm', async () => {
    await app.press('u')
    await app.submit(`${CHASE}: turn 1`, { event1: 1, event2: 6 })
    await app.submit('A random event', { what: 'Dust storm', plus: 1, minus: 2 })
    await app.submit('Raider outrider goes for Lead', { risk: -2, dice: 4 })
    await app.fill({ risk: 2, dice: 12 })
    await app.screenshot('chase-roll')
    await app.submit('Odile Fenn goes for Lead')
    await expect(track).toHaveAccessibleName(/Raider outrider: 1 behind/)
    await app.screenshot('chase-lead')
    await app.press('Control+z')
    await expect(app.form('Odile Fenn goes for Lead')).toBeVisible()
    await app.press('Control+Shift+z')
    await expect(track).toHaveAccessibleName(/Raider outrider: 1 behind/)
  })

  await test.step('on the Table, it gets into position and shoots', async () => {
    await app.go('Table')
    await expect(track).toBeVisible()
    await app.press('u')
    await app.submit(`${CHASE}: turn 2`, { stakes: 'position', events: 'none' })
    await app.submit('Raider outrider goes for Position', { dice: 4 })
    await app.submit('Odile Fenn goes for Position', { dice: 16 })
    await app.submit('Odile Fenn is losing control', { dice: 8 })
    await expect(chase).toContainText('in position for 2 attacks')
    await app.button('The chase', chase).scrollIntoViewIfNeeded()
    await app.screenshot('chase-position')
    await app.button(/Raider outrider attacks Odile Fenn.*2 left/, chase).click()
    await app.submit('Raider outrider attacks Odile Fenn')
    await expect(app.form()).toContainText('In position')
    await app.screenshot('chase-shot')
    await app.submit(undefined, { modifier: -10, dice: 16 })
    await expect(app.button(/Raider outrider attacks Odile Fenn/, chase)).not.toContainText('2 left')
  })

  await app.restart()
  await app.go('Tools')
  await pick(app, 'The chase', 'End it')
  await app.submit(`End ${CHASE}`)
  await expect(app.latestEntry).toContainText('Odile Fenn leads Raider outrider by 1')

  await app.button('Start a chase').click()
  await app.fill({ kind: 'race' })
  await tick(app, 'Odile Fenn')
  await tick(app, 'Raider outrider')
  await expect(app.form().getByLabel('Behind by')).toBeVisible()
  await app.screenshot('chase-start')
  await app.submit('Start a chase')
  await expect(app.latestEntry).toContainText('Race begins: Odile Fenn is level with Raider outrider')
})

test('a Long Turn drops into a fight and comes back', async ({ app }) => {
  await openTools(app)
  await app.button('Start Long Turns').click()
  await app.submit('Start Long Turns', { name: 'Searching the depot' })
  const scene = app.page.getByRole('region', { name: 'Searching the depot' })
  await app.button('Declare', scene).click()
  await app.form().getByLabel('Odile Fenn').fill('Tries the loading dock')
  await app.screenshot('long-turn-declare')
  await app.submit('Long Turn 1')
  const odile = scene.getByRole('row', { name: 'Odile Fenn' })
  await expect(odile).toContainText('Tries the loading dock')
  await app.screenshot('long-turn')

  await app.button('Drop into combat', scene).click()
  await tick(app, 'Odile Fenn')
  await tick(app, 'Raider outrider')
  await app.submit('Drop into combat')
  await app.go('Table')
  await expect(app.page.getByRole('list', { name: 'Turn order' }).locator('> li')).toHaveCount(2)
  await expect(odile).toContainText('Fighting')
  await app.screenshot('long-turn-fight')

  await app.button('End the fight and go back', scene).click()
  await expect(odile).not.toContainText('Fighting')
  await app.press('l')
  await expect(app.latestEntry).toContainText('Long Turn 2, after 5 minutes')
})

test('a win at the casino reaches the ledger', async ({ app }) => {
  await openTools(app)
  await pick(app, 'Casino', 'Slots')
  await app.submit('Slots', { gambler: 'Odile Fenn', stake: 20, dice: '5 3 4' })
  const casino = app.page.getByRole('region', { name: 'At the casino' })
  await expect(casino).toContainText('Odile Fenn is 60 up')

  await pick(app, 'Another game', 'Blackjack', casino)
  await app.fill({ check: 4, dice: 8 })
  await app.screenshot('casino-bet')
  await app.submit('Blackjack')
  await app.submit('Odile Fenn holds 8', { dice: 3 })
  await app.submit('Odile Fenn holds 11', { house: 9 })
  await app.submit('The dealer holds 9 against 11', { house: 5 })
  await expect(casino).toContainText('Odile Fenn is 100 up')
  await app.screenshot('casino')

  await app.go('Ledger')
  await expect(app.page.getByRole('row', { name: 'Slots or video poker' })).toContainText('+60')
  await expect(app.page.getByRole('row', { name: 'Blackjack or baccarat' })).toContainText('+40')
})

test('the swing calculator draws the arc', async ({ app }) => {
  await app.openSample('GURPS')
  await app.go('Rules')
  await app.page.getByRole('switch', { name: 'Swinging on ropes' }).click()
  await app.go('Tools')
  await app.button('Swing on a rope').click()
  await app.fill({ method: '3e', rope: 40, height: 43, reach: 20, speed: 3 })
  await expect(app.form().getByRole('img', { name: 'The arc of the swing' })).toBeVisible()
  await app.screenshot('swing')
  await app.submit('Swing on a rope')
  await expect(app.latestEntry).toContainText('crosses 40 yards')
})

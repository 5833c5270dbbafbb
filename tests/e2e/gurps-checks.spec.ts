import { expect, test } from './support/app'

function points(app, name) {
  return app.page.getByRole('table', { name: 'Points to spend' }).getByRole('row', { name }).getByRole('cell')
}

async function checkFromTheSheet(app) {
  await app.go('Characters')
  await app.button('Odile Fenn').first().click()
  await app.screenshot('sheet')
  await app.button('Roll Driving').click()
  await app.fill({ difficulty: '-4', dice: '3 4 6' })
  await expect(app.form()).toContainText('3d6 against 11')
  await app.screenshot('check')
  await app.submit('Odile Fenn makes a check')
  await expect(app.latestEntry).toContainText('Odile Fenn, Driving: failure by 2 (black: external)')
  await app.page.getByLabel('Alignment (0-point quirk)').scrollIntoViewIfNeeded()
  await app.screenshot('sheet-traits')
}

async function buyTheSuccess(app) {
  await app.go('Table')
  await expect(points(app, 'Odile Fenn')).toHaveText(['3', '3'])
  await app.press('x')
  await expect(app.form()).toContainText('Buy a success (1 point)')
  await app.screenshot('buy')
  await app.submit('Odile Fenn makes a check')
  await expect(app.latestEntry).toContainText('success by 0 (bought')
  await expect(points(app, 'Odile Fenn')).toHaveText(['2', '3'])
  await app.screenshot('table')
}

async function getHelp(app) {
  await app.button('Other rolls').click()
  await app.page.getByRole('menuitem', { name: 'Assisted check' }).click()
  await app.fill({ ability: 'skill:Mechanic' })
  await app.form().getByRole('checkbox', { name: 'Wren Halloway' }).check()
  // Odile's 10 and Wren's 16.
  await expect(app.form()).toContainText('3d6 against 13')
  await app.screenshot('assist')
  await app.submit('Odile Fenn makes an assisted check', { dice: '2 4 5' })
  await expect(app.latestEntry).toContainText('Mechanic with help: success by 2')
}

async function overspend(app) {
  await app.press('t')
  await app.submit('Odile Fenn makes a check', { dice: '18', action: true })
  await app.press('x')
  await app.fill({ 'dice.spend': 'success' })
  await expect(app.form()).toContainText('Odile Fenn will owe 1 point')
  await app.submit('Odile Fenn makes a check')
  await expect(points(app, 'Odile Fenn')).toHaveText(['0', /In deficit\s*−1/])
  await app.screenshot('deficit')
}

async function healAndVeto(app) {
  const wounds = app.monitor('Bram Okoro', 'HP lost')
  await app.row('Bram Okoro').getByRole('button', { name: 'Bram Okoro' }).click()
  await app.press('w')
  await app.submit(undefined, { amount: 5 })
  await expect(wounds).toHaveAttribute('aria-valuenow', '5')
  await app.screenshot('wounded')
  await app.button('Second wind', app.row('Bram Okoro')).click()
  await app.screenshot('second-wind')
  await app.submit('Spend points for Bram Okoro')
  await expect(wounds).toHaveAttribute('aria-valuenow', '2')
  await app.button('Veto', app.page.getByRole('region', { name: 'Points' })).click()
  await app.screenshot('veto')
  await app.submit('Veto a spend')
  await expect(wounds).toHaveAttribute('aria-valuenow', '5')
  await expect(points(app, 'Bram Okoro')).toHaveText(['2', '3'])
}

async function closeWithADeficit(app) {
  await app.go('Sessions')
  await app.button('Close session').click()
  await expect(app.form().getByRole('alert')).toContainText('Odile Fenn must take a disadvantage')
  await app.screenshot('close')
  await app.form().getByLabel('New disadvantage').fill('Bad Back')
  await app.form().getByLabel('Worth').fill('5')
  await app.submit('Close session 2')
  await app.go('Ledger')
  await expect(points(app, 'Odile Fenn')).toHaveText(['0', '0'])
  await expect(points(app, 'Bram Okoro')).toHaveText(['0', '3'])
  await expect(app.page.getByRole('table', { name: 'Entries' })).toContainText('Took a disadvantage')
  await app.screenshot('ledger')
  await app.press('Control+z')
  await expect(points(app, 'Odile Fenn')).toHaveText(['0', /−1/])
}

test('checks, points and a session that closes in deficit', async ({ app }) => {
  await app.openSample('GURPS')
  await app.go('Table')
  await app.button('Open a session').click()
  await test.step('a check from the sheet', () => checkFromTheSheet(app))
  await test.step('a bought success', () => buyTheSuccess(app))
  await test.step('assistance', () => getHelp(app))
  await test.step('spend more than there is', () => overspend(app))
  await test.step('heal a wound, and veto it', () => healAndVeto(app))
  await test.step('close the session', () => closeWithADeficit(app))
})

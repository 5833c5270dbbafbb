import { expect, test } from './support/app'

async function enterHeron(app) {
  await app.newCampaign('Rain City', 'Shadowrun 3')
  await app.go('Characters')
  await app.addCharacter('Guard', { Role: 'NPC' })
  await app.addCharacter('Heron', { Player: 'Player A', Intelligence: 6, Willpower: 5 })
  await expect(app.page.getByRole('region', { name: /Spells|Programs/ })).toHaveCount(0)
  await app.addItem('Skills', 'skill', { Name: 'Climbing', Rating: 4 })
}

async function rollAndReroll(app) {
  await app.button('Roll Climbing').click()
  await app.fill({ tn: 5, dice: '5 3 2 1' })
  await app.screenshot('test')
  await app.submit('Heron: test')
  await expect(app.latestEntry).toContainText('Heron rolls Climbing: 1 success')
  await app.button('Use Karma Pool').click()
  await expect(app.form()).toContainText('3 dice at TN 5')
  await app.fill({ 'dice+': '6 5 1' })
  await app.screenshot('karma')
  await app.submit('Heron: test')
  await expect(app.latestEntry).toContainText('Heron rolls Climbing: 3 successes')
  await expect(app.page.getByRole('article')).toContainText('Karma Pool −1')
}

async function castWithDrain(app) {
  await app.addItem('Skills', 'skill', { Name: 'Sorcery', Rating: 5 })
  await app.edit({ Magic: 6 })
  await app.addItem('Spells', 'spell', { Name: 'Lullaby', Force: 5, Effect: 'Stun damage' })
  await expect(app.button('Spell Pool 5')).toBeVisible()
  await app.screenshot('mage-sheet')
  await app.button('Cast Lullaby').click()
  await app.fill({ withheld: 1, pool: 5 })
  await app.press('Enter')
  await expect(app.form().getByRole('alert')).toHaveText('Spell Pool dice cannot outnumber the Sorcery dice rolled: 4.')
  await app.fill({ pool: 1, dice: '5 4 3 2 1' })
  await app.screenshot('cast')
  await app.submit('Heron casts')
  // Three successes against one stage Moderate up to Serious.
  await app.submit('Guard resists Lullaby', { dice: '5 3 1' })
  await expect(app.form()).toContainText('5 dice at TN 2')
  await app.submit('Heron resists Moderate drain', { dice: '4 2 1 1 1' })
  // 4 + Magic 6 − Force 5, +1 for the die withheld, +3 for the guard's Serious Stun.
  await expect(app.form()).toContainText('3 dice at TN 9')
  await app.screenshot('notice')
  await app.form().getByLabel('Guard: Perception').fill('0')
  await app.submit('Who notices Heron casting?')
  await expect(app.latestEntry).toContainText('Nobody notices Heron casting')
  await expect(app.monitor('Heron', 'Stun')).toHaveAttribute('aria-valuenow', '1')
  await expect(app.journal).toContainText('Heron casts Lullaby on Guard: Serious Stun')
}

async function runTheMatrix(app) {
  await app.addCharacter('Tariff', { Intelligence: 6, 'Deck MPCP': 6, 'Deck Masking': 5 })
  await app.addItem('Skills', 'skill', { Name: 'Computer', Rating: 4 })
  await app.addItem('Programs', 'program', { Name: 'Latchkey', Rating: 3 })
  await app.screenshot('decker-sheet')
  await app.go('Table')
  await app.row('Tariff').getByText('Tariff').click()
  await app.button('Matrix run').click()
  await app.submit('Tariff starts a Matrix run', { host: 'Harbour office', securityValue: 3, subsystems: 9 })
  const run = app.page.getByRole('region', { name: 'Matrix run: Harbour office' })
  await app.button('Improvise', run).click()
  await app.submit('Tariff improvises', { pool: 2 })
  await expect(run).toContainText(/Hacking Pool left\s*2/)
  await app.button('System test', run).click()
  await expect(app.form()).toContainText('4 dice at TN 4')
  await app.fill({ dice: '5 4 2 1', hostDice: '4 3 1' })
  await app.screenshot('system-test')
  await app.submit('Tariff: system test')
  await expect(app.latestEntry).toContainText('Tariff’s Access test succeeds. Security tally 2')
  await app.screenshot('run')
  await app.button('End the run', run).click()
  await expect(run).toBeHidden()
  await app.press('Control+z')
  await expect(run).toContainText(/Security tally\s*2/)
}

test('a skill with a Karma Pool re-roll, a spell with drain, and a Matrix run', async ({ app }) => {
  await enterHeron(app)
  await rollAndReroll(app)
  await castWithDrain(app)
  await runTheMatrix(app)
})

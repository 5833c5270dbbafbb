import { readFileSync } from 'node:fs'
import { pdfText } from '../support/pdf-text'
import { expect, test } from './support/app'

async function enterRunners(app) {
  await app.screenshot('welcome')
  await app.newCampaign('Rain City', 'Shadowrun 3')
  await app.go('Characters')
  await app.addCharacter('Vesper', { Player: 'Player A', Body: 4, Quickness: 6, Intelligence: 6, Willpower: 4 })
  await app.addItem('Skills', 'skill', { Name: 'Pistols', Rating: 5 })
  await app.addItem('Weapons', 'weapon', { Name: 'Heavy automatic', Power: 9, Level: 'M' })
  await app.addItem('Armour', 'armour', { Name: 'Jacket', Ballistic: 5, Impact: 3 })
  await expect(app.button('Reaction 6')).toBeVisible()
  await expect(app.button('Combat Pool 8')).toBeVisible()
  await app.screenshot('sheet')
  await app.addCharacter('Brick', { Player: 'Player B', Metatype: 'Troll', Body: 9, Quickness: 4, Intelligence: 2 })
  await expect(app.button('Reaction 3')).toBeVisible()
  await app.go('Sessions')
  await app.button('Open a session').click()
  await app.edit({
    Title: 'The warehouse',
    Recap: 'They went in by the *roof* #quietly.',
    'GM-only notes': 'The fixer is a plant.',
  })
}

async function runFromThePlan(app) {
  await app.go('Table')
  await app.beside('Plan')
  const plan = app.page.getByRole('complementary', { name: 'Plan' })
  await app.button('Edit the plan').click()
  await app.edit({ Plan: '## The meet\nPerception (5) spots the plant behind [[Brick]].\n## The getaway' }, plan)
  await app.button('Done', plan).click()
  await app.button('Perception (5)').click()
  await app.submit('Vesper: test', { dice: '5 5 4 3 2 1' })
  await expect(plan.getByRole('status')).toContainText('Vesper rolls Intelligence: 2 successes')
  await app.button('Brick', plan).click()
  await expect(app.button('Body 9', plan)).toBeVisible()
  await app.button('Back', plan).click()
  await app.button('Agree a fee').click()
  await app.submit('Agree a fee', { amount: '8k', reason: 'Planting the bug' })
  await plan.getByLabel('The meet').check()
  await expect(plan.getByRole('status')).toHaveText('Played: The meet')
  await app.beside('Journal')
}

/** The guards roll at random, and with Reaction 1 each holds 1 or 2 AP: fewer than either runner. */
async function rollInitiative(app) {
  await app.go('Table')
  await app.button('Start a fight').click()
  await app.submit('Start a fight', { name: 'Loading bay' })
  await app.press('g')
  await app.submit('Add opponents', { name: 'Guard', count: 3, body: 4, attributes: 1, ballistic: 2, impact: 1 })
  await expect(app.row('Guard 3')).toBeVisible()
  await app.press('i')
  await expect(app.latestEntry).toContainText(/Initiative: Guard 1 \([12] AP\), Guard 2 \([12] AP\), Guard 3/)
  await app.press('p')
  await app.submit('Vesper: initiative', { dice: '6 5 5 2 1 3' })
  await app.press('p')
  await app.submit('Brick: initiative', { dice: '5 6 1' })
  await expect(app.row('Vesper')).toContainText('4 AP')
  await expect(app.row('Brick')).toContainText('3 AP')
  await expect(app.actor).toContainText('Guard')
}

async function shootThroughAnInterrupt(app) {
  const guard = await app.actor.getAttribute('aria-label')
  await app.screenshot('table')
  await app.press('s')
  await expect(app.form(`${guard} shoots`)).toBeVisible()
  await app.fill({ range: 12 })
  await app.button('Interrupt', app.row('Vesper')).click()
  await expect(app.actor).toContainText('Vesper')
  await expect(app.row(guard)).toContainText('Interrupted')

  await app.press('s')
  await app.fill({ target: guard, range: 10, pool: 1, dice: '6 5 5 2 1' })
  await app.press('Enter')
  await expect(app.form().getByRole('alert')).toHaveText('This roll has 6 dice, and you typed 5.')
  await app.fill({ dice: '6 5 5 5 2 1' })
  await app.screenshot('shot')
  await app.submit('Vesper shoots')
  await app.submit(`${guard} may dodge`, { pool: 1, dice: '4' })
  // 9M against Ballistic 2 is TN 7. Four successes less one and one stage Moderate up to Serious.
  await expect(app.form()).toContainText('4 dice at TN 7')
  await app.submit(`${guard} resists 9M`, { dice: '6+2 5 3 1' })
  const monitor = app.monitor(guard, 'Physical')
  await expect(monitor).toHaveAttribute('aria-valuenow', '6')

  await app.button(`Vesper shoots ${guard}: Serious wound`, app.journal).click()
  for (const step of [
    'Medium range (10 m)',
    '4 successes',
    'Dodge',
    'Ballistic armour',
    'Net successes',
    'Moderate → Serious',
  ]) {
    await expect(app.latestEntry).toContainText(step)
  }
  await app.screenshot('journal')
  await app.press('Control+z')
  await expect(monitor).toHaveAttribute('aria-valuenow', '0')
  await app.press('Control+Shift+z')
  await expect(monitor).toHaveAttribute('aria-valuenow', '6')

  await app.submit(`${guard} resists knockdown`, { dice: '4' })

  // The guard's declared shot comes back as it was left.
  await app.press('n')
  await expect(app.form(`${guard} shoots`).getByLabel('Range (m)')).toHaveValue('12')
  await app.button('Close', app.form()).click()
  return guard
}

async function playOutThePass(app, woundedGuard) {
  for (const key of ['n', '1', 'n', '1', 'n']) await app.press(key)
  await expect(app.actor).toContainText('Brick')
  await app.press('d')
  await expect(app.page.getByRole('heading', { name: 'Turn 1 · Pass 2' })).toBeVisible()
  await expect(app.row('Brick')).toContainText('3 AP')
  await expect(app.row('Vesper')).toContainText('3 AP')
  await expect(app.row(woundedGuard)).toContainText('0 AP')
}

async function awardAndTrade(app) {
  await app.go('Ledger')
  await app.button('Award the party').click()
  await app.submit('Award the party', { karma: 5, nuyen: '20,000', reason: 'Warehouse job' })
  await app.press('t')
  await app.submit('Trade karma', { character: 'Vesper', points: 2 })
  await app.press('t')
  await app.submit('Trade karma', { character: 'Vesper', direction: 'sell' })
  await app.press('t')
  await expect(app.form().getByRole('alert')).toContainText(
    'Vesper may trade 3 points a session, and this would make 4.',
  )
  await app.screenshot('trade')
  await app.press('Enter')
  await app.press('Escape')
  const vesper = app.page.getByRole('table', { name: 'Balances' }).getByRole('row', { name: 'Vesper' })
  await expect(app.button('Karma 6', vesper)).toBeVisible()
  await expect(app.button('Nuyen 15,000', vesper)).toBeVisible()
  await app.screenshot('ledger')
}

async function useAPreRoll(app) {
  await app.button('All campaigns').click()
  await app.newCampaign('Dust', 'GURPS')
  await app.go('Characters')
  await app.addCharacter('Odile', { Player: 'Player A', IQ: 12 })
  await app.go('Sessions')
  await app.button('Open a session').click()
  await app.go('Pre-rolls')
  await app.button('Add pre-rolls').click()
  await app.submit('Add pre-rolls', {
    rolls: 'Player A: 9 R/W, 7 B/R, 16 W/B, 10 R/B, 13 B/W, 10 W/R, 12 R/W, 4 B/R, 14 W/B, 8 R/B',
  })
  const queue = app.page.getByRole('region', { name: 'Player A' })
  await expect(queue).toContainText('10 of 10 in the queue')
  await app.press('c')
  await app.submit('Secret check')
  await app.button('Odile: success by 3', app.journal).click()
  await expect(app.latestEntry).toContainText('The lowest die is white: vision.')
  await app.screenshot('pre-rolls')
  await app.closeSession()
  await expect(app.form()).toContainText('Player A carries over 9 pre-rolls.')
  await app.submit('Close session 1')
  await app.go('Pre-rolls')
  await expect(queue).toContainText('9 of 10 in the queue')
}

async function closeAndPrint(app) {
  await app.button('All campaigns').click()
  await app.button(/^Rain City/).click()
  await app.closeSession()
  await expect(app.form().getByLabel('The getaway')).toBeChecked()
  await app.submit('Close session 1')
  await expect(app.region('Session 1 is closed')).toBeVisible()
  await app.screenshot('sessions')
  const text = await pdfText(
    readFileSync(await app.save('session.pdf', () => app.button('Save PDF for players').click())),
  )
  for (const expected of [
    'Session 1: The warehouse',
    'Vesper Player A',
    'They went in by the *roof* #quietly.',
    'Loading bay',
    ', who is badly hurt. Serious wound',
    'Brick Karma Nuyen Brought forward 0 0 Warehouse job +5 +20,000',
    'Bought 2 karma +2 −10,000',
    'Balance Karma Pool 1 6 15,000',
    'Balance Karma Pool 1 5 20,000',
  ]) {
    expect(text).toContain(expected)
  }
  expect(text).not.toMatch(/plant|getaway/i)
}

test('a whole game night', async ({ app }) => {
  await test.step('enter two runners and open a session', () => enterRunners(app))
  await test.step('run a scene from the plan', () => runFromThePlan(app))
  await test.step('fight', async () => {
    await rollInitiative(app)
    await playOutThePass(app, await shootThroughAnInterrupt(app))
  })
  await test.step('award and trade', () => awardAndTrade(app))
  await test.step('use a pre-roll in a GURPS campaign', () => useAPreRoll(app))
  await test.step('close the session and save its PDF', () => closeAndPrint(app))

  await app.go('Table')
  const actor = await app.actor.getAttribute('aria-label')
  const exported = await app.save('first.tablewright', () => app.button('Export campaign').click())

  await test.step('quit mid-fight and reopen', async () => {
    await app.restart()
    await expect(app.actor).toHaveAttribute('aria-label', actor)
  })

  await test.step('import into an empty profile', async () => {
    await app.stop()
    app.useEmptyProfile()
    await app.start()
    await app.import(exported)
    await expect(app.actor).toHaveAttribute('aria-label', actor)
    const again = await app.save('second.tablewright', () => app.button('Export campaign').click())
    expect(readFileSync(again, 'utf8')).toBe(readFileSync(exported, 'utf8'))
  })
})

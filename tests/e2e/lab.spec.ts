import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './support/app'

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze()
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
}

async function importPack(app, path) {
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.button('Import a pack').click()])
  await chooser.setFiles(path)
}

/** Starts the sample's fight, and opens the first attack that has odds. */
async function openAttack(app, key) {
  await app.go('Table')
  await app
    .button(/^Start$/)
    .first()
    .click()
  const players = app.button('Player’s initiative')
  if (key === 's') {
    await app.press('i')
    await expect(players).toBeVisible()
    while (await players.isVisible()) {
      await app.press('p')
      await app.submit(/initiative/)
      await expect(players.or(app.button(/^Next/))).toBeVisible()
    }
  }
  // Whoever comes first may have no such weapon.
  for (;;) {
    await expect(app.button(/^Melee/)).toBeVisible()
    if (await app.page.locator(`[aria-keyshortcuts="${key}"]`).isVisible()) break
    const passed = await app.actor.getAttribute('aria-label')
    await app.press('n')
    await expect(app.actor).not.toHaveAttribute('aria-label', passed)
    await expect(app.page.getByRole('heading', { name: `${passed} acts now` })).toBeHidden()
  }
  await app.press(key)
  await expect(app.form()).toBeVisible()
}

test('a rule is written, explains a roll, and travels in a pack to another campaign', async ({ app }) => {
  const { page } = app
  await app.openSample('Shadowrun 3')
  await app.go('Rules')
  await app.button('Write a rule').click()
  const editor = app.form('Own rule')
  await editor.getByLabel('Name').fill('Driving <b>rain</b>')
  await editor.getByLabel('Amount').fill('+2')
  await app.button('Save').click()
  await expect(editor.getByRole('alert')).toHaveText('The effect needs at least one kind of test.')
  await editor.getByLabel('Ranged attacks').check()
  await editor.getByLabel('Only when I tick it').check()
  await app.screenshot('lab-editor')
  await expectAccessible(page)
  await app.button('Save').click()
  const card = page.getByRole('article', { name: 'Driving <b>rain</b>' })
  await expect(card).toContainText('+2 target number on ranged attacks. Only when the GM ticks it.')

  await app.button('Write a rule').click()
  await editor.getByLabel('Name').fill('Street weather')
  await editor.getByLabel('Kind').selectOption('Random table')
  await editor.getByLabel('Rows').fill('2-6 Acid rain\n7: Smog\n8–12 Clear')
  await app.button('Save').click()
  await expect(page.getByRole('article', { name: 'Street weather' })).toContainText('8–12: Clear')

  await app.button('Write a rule').click()
  await editor.getByLabel('Name').fill('Winded')
  await editor.getByLabel('Kind').selectOption('Condition')
  await editor.getByLabel('Amount').fill('1')
  await editor.getByLabel('All', { exact: true }).check()
  await app.screenshot('lab-condition')
  await app.button('Save').click()
  await expect(page.getByRole('article', { name: 'Winded' })).toContainText('+1 target number on every test')
  await app.screenshot('lab-rules')
  const pack = await app.save('rules.json', () => app.button('Export a pack').click())

  await openAttack(app, 's')
  const forecast = app.form().locator('summary', { hasText: /This (shot|burst)/ })
  const dry = await forecast.innerText()
  await app.form().getByLabel('Driving <b>rain</b>').check()
  await expect(forecast).not.toHaveText(dry, { useInnerText: true })
  await app.screenshot('lab-attack')
  await forecast.click()
  await expect(app.form().getByRole('list', { name: /This (shot|burst)/ })).toContainText('Miss')
  await app.button(/to succeed/).click()
  await expect(app.form().getByRole('list', { name: 'Chance of this many successes' })).toContainText('1+')
  await app.screenshot('lab-attack-charts')
  await expectAccessible(page)
  await app.submit(/shoots/, { dice: '0' })
  await app.latestEntry.getByRole('button').first().click()
  await expect(app.latestEntry.getByTitle('House rule: Driving <b>rain</b>')).toBeVisible()
  await expect(app.latestEntry).toContainText(/Driving <b>rain<\/b>\s*§\s*\+2/)

  await app.stop()
  app.useEmptyProfile()
  await app.start()
  await app.newCampaign('Second table', 'Shadowrun 3')
  await app.go('Rules')
  const broken = join(app.dir, 'broken.json')
  writeFileSync(broken, readFileSync(pack, 'utf8').replace('"amount": 2', '"amount": 200'))
  await importPack(app, broken)
  await expect(app.page.getByRole('alert')).toContainText('“Driving <b>rain</b>” is refused')
  // As Notepad may save it.
  writeFileSync(pack, `\ufeff${readFileSync(pack, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le')
  await importPack(app, pack)
  await expect(app.page.getByRole('row', { name: /Driving/ })).toContainText('Not here')
  await app.screenshot('lab-pack')
  await app.button(/^Make \d+ changes/).click()
  await expect(app.page.getByRole('article', { name: 'Driving <b>rain</b>' })).toContainText('+2 target number')

  await app.go('Tools')
  const tray = app.page.getByRole('region', { name: 'Dice tray' })
  await tray.getByLabel('Dice').fill('8 tn 5')
  // 1 − (2/3)^8.
  await expect(tray).toContainText('96% to succeed')
  await app.press('Enter')
  await expect(app.latestEntry).toContainText('8 dice at TN 5')
  await app.button('Random tables').click()
  await app.page.getByRole('menuitem', { name: 'Street weather' }).click()
  await app.submit('Street weather', { dice: '3 4' })
  await expect(tray).toContainText('Street weather: Smog')
  await app.screenshot('lab-tray')
})

test('two rule sets are compared, a run is cancelled, and a fight replays to the same end', async ({ app }) => {
  const { page } = app
  await app.openSample('Shadowrun 3')
  const latest = await app.latestEntry.innerText()
  await app.go('Lab')
  await page.getByLabel('Fights', { exact: true }).fill('100,000')
  await app.button('Run').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await app.button('Cancel').click()
  await expect(page.getByRole('progressbar')).toBeHidden()

  await page.getByText('Choose the rules one by one').click()
  await page.getByLabel('Rule set B').selectOption('This table’s rules')
  await page
    .getByLabel(/^Action point.* in B$/i)
    .first()
    .uncheck()
  await expect(page.getByLabel('Rule set B')).toHaveValue('custom')
  await app.screenshot('lab-setup')
  await page.getByLabel('Fights', { exact: true }).fill('100')
  await app.button('Run').click()
  await expect(page.getByRole('region', { name: 'Who wins' })).toContainText('%', { timeout: 40_000 })
  await expectAccessible(page)
  await page.getByText('Choose the rules one by one').click()
  await app.screenshot('lab-results')

  const first = page.getByRole('region', { name: 'A: This table’s rules' })
  await expect(first).toContainText(/Never exercised by the tactic:.*Trading karma/)
  const example = first.getByRole('listitem').last()
  const ending = await example.locator('p').innerText()
  await example.scrollIntoViewIfNeeded()
  await app.screenshot('lab-examples')
  await example.getByRole('button').click()
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(ending)
  await page
    .getByRole('dialog')
    .getByText(/shoots at|rounds at/)
    .first()
    .click()
  await expect(page.getByRole('dialog')).toContainText('Target number')
  await app.screenshot('lab-replay')
  await app.press('Escape')
  await expect(app.latestEntry).toHaveText(latest, { useInnerText: true })
})

for (const [game, key] of [
  ['Shadowrun 4', 's'],
  ['GURPS', 'm'],
]) {
  test(`${game}: how deadly a fight is, and the odds of an attack`, async ({ app }) => {
    const { page } = app
    await app.openSample(game)
    await app.go('Lab')
    await page.getByLabel('Rule set B').selectOption('none')
    await page.getByLabel('Fights', { exact: true }).fill('50')
    await app.button('Run').click()
    await expect(page.getByRole('region', { name: 'How deadly' })).toContainText('%', { timeout: 40_000 })
    await app.screenshot(`lab-${key}-deadly`)
    await openAttack(app, key)
    await app.form().locator('summary', { hasText: 'This attack' }).click()
    await expect(app.form().getByRole('list', { name: 'This attack' })).toContainText('Miss')
    await app.screenshot(`lab-${key}-attack`)
  })
}

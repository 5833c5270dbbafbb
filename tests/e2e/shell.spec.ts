import { expect, test } from './support/app'

test('a rule’s switch and settings apply at once, are journalled, and undo', async ({ app }) => {
  await app.openSample('Shadowrun 3')
  await app.go('Rules')
  const rule = (name) => app.page.getByRole('article', { name, exact: true })
  await app.screenshot('rules')
  await rule('Action Points').getByRole('switch').click()
  await expect(app.latestEntry).toContainText('Switched off the rule “Action Points”')
  await expect(rule('Interrupts')).toContainText('Inactive until “Action Points” is on.')
  await app.press('Control+z')
  await expect(rule('Action Points').getByRole('switch')).toBeChecked()

  await app.edit({ 'Nuyen per point': 'lots' })
  await expect(rule('Trading karma').getByRole('alert')).toContainText('must be a whole number')
  await expect(app.page.getByLabel('Nuyen per point')).toHaveValue('lots')
  await app.edit({ 'Nuyen per point': '2,000' })
  await app.go('Ledger')
  await app.press('t')
  await expect(app.form()).toContainText('2,000¥ each')
  await expect(app.page.getByText('bought 1 karma for 5,000¥')).toBeAttached()
})

test('users’ text stays text, and Ctrl+Z in a field undoes only typing', async ({ app }) => {
  const name = '<img src=x onerror=alert(1)> & "Co"'
  await app.newCampaign(name, 'Shadowrun 3')
  await expect(app.page.getByRole('banner')).toContainText(name)
  await app.go('Characters')
  await app.addCharacter('Vesper', {})
  const notes = app.page.getByLabel('Notes', { exact: true })
  await notes.pressSequentially('w')
  await app.press('Control+z')
  await expect(notes).toHaveValue('')
  await expect(app.page.getByRole('article', { name: 'Vesper' })).toBeVisible()
  await expect(app.form()).toHaveCount(0)
})

test('the theme is remembered', async ({ app }) => {
  await app.newCampaign('Rain City', 'Shadowrun 3')
  const icon = app.button('Switch theme').locator('svg')
  await expect(icon).toHaveClass(/lucide-sun/)
  await app.button('Switch theme').click()
  await expect(icon).toHaveClass(/lucide-moon/)
  await app.go('Rules')
  await expect(app.page.getByRole('switch').first()).toBeVisible()
  await app.restart()
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light')
})

test('a journal that was scrolled back shows the next entry', async ({ app }) => {
  await app.openSample('Shadowrun 3')
  await app.journal.getByRole('listitem').nth(25).scrollIntoViewIfNeeded()
  await expect(app.latestEntry).not.toBeInViewport()
  await app.press('w')
  await app.submit()
  await expect(app.latestEntry).toBeInViewport()
})

test('a launch opens the campaign that was open, though another was played later', async ({ app }) => {
  await app.newCampaign('Rain City', 'Shadowrun 3')
  await app.press('Control+l')
  await app.newCampaign('Salt Road', 'GURPS')
  await app.press('Control+l')
  await app.page.getByRole('button', { name: /^Rain City/ }).click()
  await expect(app.page.getByRole('banner')).toContainText('Rain City')
  await app.restart()
  await expect(app.page.getByRole('banner')).toContainText('Rain City')
  await expect(app.latestEntry).toContainText('Rain City')
})

test('letters beyond Latin load the whole font, which a launch does without', async ({ app }) => {
  const wholeFonts = () =>
    app.page.evaluate(
      () => [...document.fonts].filter((font) => font.unicodeRange === 'U+0-10FFFF' && font.status === 'loaded').length,
    )
  await app.openSample('Shadowrun 3')
  expect(await wholeFonts()).toBe(0)
  await app.press('Control+l')
  await app.newCampaign('Город дождя', 'Shadowrun 3')
  await expect.poll(wholeFonts).toBeGreaterThan(0)
})

import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { seriousFaults } from './support/axe'

test('a session is backed up as it closes, and restoring it can be reversed', async ({ app }) => {
  await app.newCampaign('Rain City', 'Shadowrun 4')
  await app.go('Sessions')
  await app.button('Open a session').click()
  await app.button('Close session').click()
  await expect(app.latestEntry.or(app.form())).toContainText(/Closed? session 1/)
  if (await app.form().isVisible()) await app.submit()
  await app.go('Rules')
  await app.edit({ Campaign: 'Moved on' })
  await app.go('Backups')
  const restore = (why) =>
    app
      .button('Restore', app.page.getByRole('row', { name: why }))
      .first()
      .click()

  await restore('End of session')
  await expect(app.page.getByRole('banner')).toContainText('Rain City')
  await expect(app.latestEntry).toContainText('Closed session 1')
  await expect(app.page.getByRole('row', { name: 'Before a restore' })).toBeVisible()
  await app.screenshot('backups')
  expect(await seriousFaults(app.page)).toEqual([])

  await restore('Before a restore')
  await expect(app.page.getByRole('banner')).toContainText('Moved on')
  await app.press('Control+z')
  await expect(app.page.getByRole('banner')).toContainText('Rain City')
})

test('a deleted campaign comes back, and once erased it comes back from a dropped file', async ({ app }) => {
  await app.newCampaign('Rain City', 'GURPS')
  const exported = await app.save('rain.tablewright', () => app.button('Export campaign').click())
  await app.button('All campaigns').click()
  await app.button('Delete Rain City').click()
  await expect(app.button('Recover Rain City')).toBeVisible()
  await app.restart()
  await app.openSample('GURPS')
  await app.button('All campaigns').click()
  await app.screenshot('deleted-campaigns')
  await app.button('Recover Rain City').click()
  await app.button(/^Rain City/).click()
  await expect(app.latestEntry).toContainText('Began Rain City')

  await app.button('All campaigns').click()
  await app.button('Delete Rain City').click()
  await app.button('Erase Rain City').click()
  await app.button('Erase for good').click()
  await expect(app.button(/Rain City/)).toHaveCount(0)

  await app.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], 'rain.tablewright'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    readFileSync(exported, 'utf8'),
  )
  await expect(app.latestEntry).toContainText('Began Rain City')
})

test('markup in a name or a note stays text on every screen', async ({ app }) => {
  const markup = '<img id=planted src=x><b id=planted>{{ 1 + 1 }}</b>'
  await app.newCampaign(markup, 'Shadowrun 3')
  await app.go('Characters')
  await app.addCharacter(markup, {})
  await app.go('Sessions')
  await app.button('Open a session').click()
  await app.edit({ Title: markup, Recap: markup })
  await app.go('Backups')
  await app.button('Back up now').click()
  await expect(app.page.getByRole('row', { name: 'On request' })).toBeVisible()
  for (const screen of ['Table', 'Characters', 'Ledger', 'Sessions', 'Print', 'Backups']) {
    await app.go(screen)
    await expect(app.page.getByRole('main').getByRole('heading').first()).toBeVisible()
    await expect(app.page.locator('#planted')).toHaveCount(0)
  }
  await expect(app.page.getByRole('banner')).toContainText(markup)
})

import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './support/app'

async function seriousFaults(page) {
  // Electron cannot open the extra page that axe otherwise uses.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze()
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}

test('axe finds nothing serious on any screen, in either theme', async ({ app }) => {
  await expect(app.button('New campaign')).toBeVisible()
  expect(await seriousFaults(app.page)).toEqual([])
  await app.openSample('Shadowrun 3')
  await app
    .button(/^Start$/)
    .first()
    .click()
  await app.press('i')
  await app.press('p')
  await expect(app.form()).toBeVisible()
  for (const screen of ['Table', 'Characters', 'Ledger', 'Pre-rolls', 'Sessions', 'Rules', 'Tools']) {
    await app.go(screen)
    await expect(app.page.getByRole('main').getByRole('button').first()).toBeVisible()
    for (const theme of ['dark', 'light']) {
      expect(await seriousFaults(app.page), `${screen}, ${theme}`).toEqual([])
      await app.button('Switch theme').click()
    }
  }
})

import { expect, test } from './support/app'

test('a second tab waits for the first', async ({ app }) => {
  await app.newCampaign('Rain City', 'Shadowrun 3')
  const second = await app.page.context().newPage()
  await second.goto(app.host.url)
  await expect(second.getByText('open in another tab')).toBeVisible()
  await app.page.close()
  await expect(second.getByRole('banner')).toContainText('Rain City')
})

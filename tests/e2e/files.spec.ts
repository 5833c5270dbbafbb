import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'

test('a bad file is refused with its cause, and a duplicate asks what to do', async ({ app }) => {
  await app.newCampaign('Rain City', 'Shadowrun 3')
  const exported = await app.save('rain.tablewright', () => app.button('Export campaign').click())
  await app.go('Rules')
  await app.edit({ Campaign: 'Moved on' })
  await app.button('All campaigns').click()
  const campaigns = app.page.getByRole('listitem')
  await expect(campaigns).toHaveText([/Moved on/])

  const text = readFileSync(exported, 'utf8')
  for (const [name, content, cause] of [
    ['cut.tablewright', text.slice(0, 200), 'cut.tablewright is damaged or cut short'],
    ['recipe.json', '{ "eggs": 2 }', 'recipe.json is not a Tablewright campaign file'],
    ['future.tablewright', text.replace('"formatVersion": 1', '"formatVersion": 7'), 'saved by a newer Tablewright'],
  ]) {
    writeFileSync(join(app.dir, name), content)
    await app.import(join(app.dir, name))
    await expect(app.page.getByRole('alert')).toContainText(cause)
    await expect(campaigns).toHaveText([/Moved on/])
  }

  await app.import(exported)
  await expect(app.page.getByRole('dialog', { name: 'Rain City is already here' })).toBeVisible()
  await app.screenshot('duplicate')
  await app.button('Keep both').click()
  await expect(app.latestEntry).toContainText('Rain City (copy)')
  await app.button('All campaigns').click()
  await expect(campaigns).toHaveText([/Rain City \(copy\)/, /Moved on/])

  await app.import(exported)
  await app.button('Replace').click()
  await expect(app.latestEntry).toContainText('Began Rain City')
  await app.button('All campaigns').click()
  await expect(campaigns).toHaveText([/Rain City \(copy\)/, /Rain City(?! \()/])
})

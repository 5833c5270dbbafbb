import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { mapFile } from '../support/map-file'
import { STAT_BLOCKS } from '../support/stat-blocks'
import { expect, journey } from './support/app'
import { seriousFaults } from './support/axe'

async function paste(app, text) {
  await app.press('Control+i')
  await expect(app.button('Choose files')).toBeFocused()
  await app.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', pasted)
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, text)
}

journey('Moving in', {
  async 'pasted cells become history once a date is settled, and undo as one step'(app) {
    await app.newCampaign('Docks', 'Shadowrun 3')
    await paste(app, 'Date\tSession\tAda Karma\tAda Nuyen\n01/02/2024\t1\t12\t4,000\n08/02/2024\t2\t-3\t(500)')
    await expect(app.button('Import 4 entries')).toBeDisabled()
    await app.page.getByLabel('1 February 2024', { exact: true }).check()
    const ada = (table) => app.page.getByRole('table', { name: table, exact: true }).getByRole('row').last()
    await expect(ada('Balances afterwards')).toHaveText(/Ada\s*8\s*2\s*3,500/)
    expect(await seriousFaults(app.page, { within: '[role=dialog]' })).toEqual([])
    await app.button('Import 4 entries').click()
    await expect(ada('Balances')).toHaveText(/Ada\s*8\s*2\s*3,500/)
    await app.press('Control+z')
    await expect(app.page.getByText('Nobody to pay yet')).toBeVisible()
  },

  async 'a folder of notes keeps its links, picture and tasks'(app) {
    const vault = join(app.dir, 'Vault')
    mkdirSync(join(vault, 'Places'), { recursive: true })
    writeFileSync(join(vault, 'Plan.md'), '- [ ] Case it\n\n| Where |\n|---|\n| [[The Wharf#Cellar|below]] |')
    writeFileSync(join(vault, 'Places', 'Pier.md'), '---\naliases: [The Wharf]\n---\n## Cellar\n![[plan.png|40]]')
    copyFileSync('resources/icon.png', join(vault, 'plan.png'))
    await app.bringIn(vault, 'Choose a folder')
    await app.button('Import 2 notes').click()
    await app
      .button(/^Plan$/)
      .first()
      .click()
    await app.page.getByRole('checkbox', { name: 'Case it' }).check()
    await expect(app.latestEntry).toContainText('Plan: Text changed')
    await app.button('below').click()
    await expect(app.page.getByRole('article', { name: 'Pier' }).getByRole('img', { name: 'plan.png' })).toBeVisible()
  },

  async 'a map becomes a floor plan, at the scale that is typed'(app) {
    writeFileSync(join(app.dir, 'wine_cellar.dd2vtt'), mapFile())
    await app.bringIn(join(app.dir, 'wine_cellar.dd2vtt'))
    await app.page.getByLabel('A square’s side, in metres').fill('2')
    await app.button('Make the floor plan').click()
    await expect(app.latestEntry).toContainText('Made the floor plan Wine cellar, 12 by 8 m')
  },

  async 'a stat block becomes an NPC, with what was not understood'(app) {
    await paste(app, STAT_BLOCKS.sr3)
    await expect(app.page.getByText('Tactics: Shoots first.')).toBeVisible()
    await app.button('Import 1 character').click()
    await expect(app.page.getByRole('article', { name: 'Door Troll' })).toContainText('Tactics: Shoots first.')
  },
})

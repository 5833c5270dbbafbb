import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { seriousFaults } from './support/axe'

const SAMPLES = '../shared/samples/gcs'
const INES = 'tests/fixtures/ines-okonkwo.gcs'

async function choose(app, paths) {
  await app.go('Characters')
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.button('Import characters').click()])
  await chooser.setFiles(paths)
  return app.page.getByRole('dialog', { name: 'Import characters' })
}

function section(app, name) {
  return app.page.getByRole('region', { name, exact: true })
}

function figure(app, name) {
  return app.page.getByRole('article').getByRole('button', { name, exact: true }).first()
}

async function shoot(app, name, region) {
  await section(app, region).evaluate((element) => element.scrollIntoView())
  await app.screenshot(name)
}

async function importWithABrokenFile(app) {
  const broken = join(app.dir, 'broken.gcs')
  writeFileSync(broken, '{"version": 5, "id": "A')
  const dialog = await choose(app, [broken, INES])
  await expect(dialog.getByRole('alert')).toContainText('broken.gcs could not be read')
  await dialog.getByText('1 thing kept as text').click()
  await expect(dialog).toContainText('+2 to keep her feet on a deck')
  await app.screenshot('import')
  await app.button('Import 1 character').click()
  await expect(figure(app, 'Dodge 10')).toBeVisible()
  await app.screenshot('imported')
  expect(await seriousFaults(app.page)).toEqual([])
}

async function advanceAndUndo(app) {
  await app.button('Improve').click()
  await app.fill({ subject: 'Guns (Pistol)' })
  await expect(app.form()).toContainText('Guns (Pistol) 14 → 15, for 4 points')
  await app.screenshot('improve')
  await app.submit('Improve Inès Okonkwo')
  await expect(figure(app, 'Ferry pistol 15')).toBeVisible()
  await app.press('Control+z')
  await expect(figure(app, 'Ferry pistol 14')).toBeVisible()
  await app.button('Improve').click()
  await app.fill({ purchase: 'attribute', score: 'dx' })
  // All 20 points are back.
  await app.submit('Improve Inès Okonkwo')
  await expect(figure(app, 'Ferry pistol 15')).toBeVisible()
}

async function fight(app) {
  await app.go('Table')
  await app.button('Start', section(app, 'Ambush at the ford')).click()
  await expect(app.actor).toContainText('Inès Okonkwo')
  await app.press('s')
  await app.fill({ target: 'Raider 1', range: 5 })
  await expect(app.form()).toContainText('3d6 against 13')
  await app.submit('Inès Okonkwo shoots', { dice: '12' })
  await app.submit('Raider 1 defends', { dice: '12' })
  await app.submit('Damage to Raider 1', { dice: '2 2' })
  await expect(app.row('Raider 1')).toContainText('HP 6/10')
  await app.screenshot('imported-fight')
}

test('a GCS sheet is imported, advanced, fights and is imported again', async ({ app }) => {
  await app.openSample('GURPS')
  await test.step('import', () => importWithABrokenFile(app))
  await test.step('advance', () => advanceAndUndo(app))
  await test.step('fight', () => fight(app))
  const dialog = await choose(app, [INES])
  await expect(dialog).toContainText('dx: 13 → 12')
  await app.button('Import 1 character').click()
  await expect(app.page.getByRole('article')).toContainText('Ammo 5/6')
})

test('a character is built on points, and studies', async ({ app }) => {
  await app.newCampaign('Points', 'GURPS')
  await app.go('Characters')
  await app.addCharacter('Ada', { DX: 15 })
  await app.button('Character creation').click()
  await app.submit('Build Ada on points', { points: 110 })
  await app.button('From the library: trait').click()
  await app.page.getByRole('menuitem', { name: 'Combat Reflexes' }).click()
  await expect(section(app, 'Build: not legal')).toContainText('5 points over the budget of 110')
  await shoot(app, 'build', 'Condition')
  await app.edit({ 'Will ±': -2 })
  await app.addItem('Skills', 'skill', { Name: 'Climbing' })
  await app.button('Finish the build', section(app, 'Build: legal')).click()
  await app.submit('Finish building Ada')
  await expect(app.latestEntry).toContainText('Ada is built, on 106 points')

  await app.press('w')
  await app.submit('Damage Ada', { amount: 3 })
  await app.go('Sessions')
  await app.button('Set the date').click()
  await app.submit(undefined, { date: '2060-01-01' })
  await app.button('Let time pass').click()
  await app.fill({ days: 30 })
  await app.form().getByRole('radio', { name: 'Climbing' }).check()
  await expect(app.form()).toContainText('Climbing 14 → 15')
  await app.screenshot('time')
  await app.submit('Let time pass')
  await app.go('Characters')
  await expect(figure(app, 'Climbing 15')).toBeVisible()
})

test('the real GCS samples come in together, and one fights', async ({ app }) => {
  test.skip(!existsSync(SAMPLES), 'The shared samples are not here.')
  const names = readdirSync(SAMPLES).filter((name) => name.endsWith('.gcs'))
  await app.openSample('GURPS')
  await choose(
    app,
    names.map((name) => join(SAMPLES, name)),
  )
  await app.button(`Import ${names.length} characters`).click()
  await expect(app.latestEntry).toContainText('Imported Janice Shaner')
  await app.button('Rudolf Vautour').first().click()
  await expect(figure(app, 'Total 300')).toBeVisible()
  await app.screenshot('real-top')
  for (const region of ['Derived figures', 'Advantages and disadvantages', 'Spells'])
    await shoot(app, `real-${region.split(' ')[0].toLowerCase()}`, region)
  await app.button('Attack with Crossbow (ST14)').click()
  await app.submit('Rudolf Vautour shoots', { target: 'Harrow Quill', range: 2, dice: '4' })
  await app.submit('Damage to Harrow Quill', { dice: '2 3' })
  // 5 less DR 3, doubled for impaling.
  await expect(app.latestEntry).toContainText('4 HP')
})

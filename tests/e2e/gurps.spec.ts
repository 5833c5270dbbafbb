import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, journey } from './support/app'
import { seriousFaults } from './support/axe'

const INES = 'tests/fixtures/ines-okonkwo.gcs'

function figure(app, name) {
  return app.page.getByRole('article').getByRole('button', { name, exact: true }).first()
}

function points(app, name) {
  return app.page.getByRole('table', { name: 'Points to spend' }).getByRole('row', { name }).getByRole('cell')
}

async function startTheAmbush(app) {
  await app.go('Table')
  await app.button('Start', app.page.getByRole('region', { name: 'Ambush at the ford' })).click()
  await expect(app.actor).toContainText('Odile Fenn')
}

journey('GURPS', {
  async 'a check is made from the sheet'(app) {
    await app.openSample('GURPS')
    await app.button('Open a session').click()
    await app.go('Characters')
    await app.button('Odile Fenn').first().click()
    await app.button('Roll Driving').click()
    await app.fill({ difficulty: '-4', dice: '3 4 6' })
    await expect(app.form()).toContainText('3d6 against 11')
    await app.submit('Odile Fenn makes a check')
    await expect(app.latestEntry).toContainText('Odile Fenn, Driving: failure by 2 (black: external)')
  },

  async 'a point buys the success'(app) {
    await app.go('Table')
    await expect(points(app, 'Odile Fenn')).toHaveText(['3', '3'])
    await app.press('x')
    await expect(app.form()).toContainText('Buy a success (1 point)')
    await app.submit('Odile Fenn makes a check')
    await expect(app.latestEntry).toContainText('success by 0 (bought')
    await expect(points(app, 'Odile Fenn')).toHaveText(['2', '3'])
  },

  async 'more is spent than there is'(app) {
    await app.press('t')
    await app.submit('Odile Fenn makes a check', { dice: '18', action: true })
    await app.press('x')
    await app.fill({ 'dice.spend': 'success' })
    await expect(app.form()).toContainText('Odile Fenn will owe 1 point')
    await app.submit('Odile Fenn makes a check')
    await expect(points(app, 'Odile Fenn')).toHaveText(['0', /In deficit\s*−1/])
  },

  async 'closing the session settles the deficit'(app) {
    await app.closeSession()
    await expect(app.form().getByRole('alert')).toContainText('Odile Fenn must take a disadvantage')
    await app.form().getByLabel('New disadvantage').fill('Bad Back')
    await app.form().getByLabel('Worth').fill('5')
    await app.submit('Close session 3')
    await app.go('Ledger')
    await expect(points(app, 'Odile Fenn')).toHaveText(['0', '0'])
    await expect(points(app, 'Bram Okoro')).toHaveText(['0', '3'])
    await expect(app.page.getByRole('table', { name: 'Entries' })).toContainText('Took a disadvantage')
    await app.press('Control+z')
    await expect(points(app, 'Odile Fenn')).toHaveText(['0', /−1/])
  },

  async 'a leg is picked on the diagram, and a re-roll is bought'(app) {
    await app.openSample('GURPS')
    await app.button('Open a session').click()
    await startTheAmbush(app)
    await app.press('s')
    await app.fill({ target: 'Harrow Quill', range: 5 })
    await app.form().locator('[data-location="right-leg"]').click()
    // Guns 14, −2 for 5 yards and −2 for a leg.
    await expect(app.form()).toContainText('3d6 against 10')
    await app.submit('Odile Fenn shoots', { dice: '13' })
    await expect(app.latestEntry).toContainText('Odile Fenn shoots at Harrow Quill and misses')

    await app.button('Change the roll', app.page.getByRole('region', { name: 'Last roll' })).click()
    await app.fill({ 'dice.spend': 're-roll', 'dice+': '8' })
    await app.submit('Odile Fenn shoots')
    await expect(app.row('Odile Fenn')).toContainText('Ammo 5/6')
    await app.submit('Harrow Quill defends against 1 hit', { dice: '12' })
    // A leg is crippled by more than half of HP 12, and loses no more than that.
    await app.submit('Damage to Harrow Quill', { dice: '5 4' })
    await expect(app.latestEntry).toContainText('Odile Fenn hits Harrow Quill in the right leg: 7 HP')
    await app.submit('Harrow Quill: knockdown', { dice: '13' })
    await expect(app.latestEntry).toContainText('Harrow Quill’s right leg is crippled')
    for (const chip of ['HP 5/12', 'Stunned', 'Crippled right leg'])
      await expect(app.row('Harrow Quill')).toContainText(chip)
  },

  async 'wounds are listed by location'(app) {
    await app.button('Harrow Quill', app.row('Harrow Quill')).first().click()
    await app.press('w')
    await app.submit('Damage Harrow Quill', { amount: 3 })
    await expect(app.page.getByRole('list', { name: 'Injury by location' })).toHaveText(/Right leg 7.*Torso 3/)
    await expect(app.row('Harrow Quill')).toContainText('HP 5/12')
  },

  async 'the fight’s length is told in seconds'(app) {
    await app.button(/^Fight$/).click()
    await app.page.getByRole('menuitem', { name: 'End the fight' }).click()
    await app.beside('Journal')
    await expect(app.latestEntry).toContainText('Ended Ambush at the ford after 1 second')
    await app.go('Sessions')
    await expect(app.page.getByRole('main')).toContainText('Ambush at the ford · 1 second')
  },

  async 'a Gun Kata’s targets stand in a ring'(app) {
    await app.openSample('GURPS')
    await app.go('Rules')
    await app.page.getByRole('switch', { name: 'Gun Kata' }).click()
    await app.go('Characters')
    await app.button('Odile Fenn').first().click()
    await app.button('Grammaton training').click()
    await app.fill({ pistol: true })
    await app.submit('Odile Fenn: Grammaton training')
    await app.go('Table')
    await app.press('k')
    await app.submit('Odile Fenn enters Battlemind', { dice: '7' })
    await startTheAmbush(app)

    await app.press('k')
    await app.form().getByLabel('Rear', { exact: true }).selectOption('Harrow Quill')
    await expect(app.form().getByLabel('Front', { exact: true })).toHaveValue('')
    await app.form().getByLabel('Front left').selectOption('Wren Halloway (friend)')
    await expect(app.form()).toContainText('The kata attacks friends too: Wren Halloway.')
    const sides = ['Front', 'Front right', 'Rear right', 'Rear', 'Rear left', 'Front left']
    const boxes = await Promise.all(sides.map((side) => app.form().getByLabel(side, { exact: true }).boundingBox()))
    expect(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size).toBe(6)
    await app.submit('Odile Fenn: Gun Kata')
    await expect(app.form(/front right: Raider 1/)).toBeVisible()
  },

  async 'a GCS sheet is imported beside a broken file'(app) {
    await app.newCampaign('Points', 'GURPS')
    await app.go('Characters')
    const broken = join(app.dir, 'broken.gcs')
    writeFileSync(broken, '{"version": 5, "id": "A')
    await app.bringIn([broken, INES])
    const dialog = app.page.getByRole('dialog', { name: 'Import' })
    await expect(dialog.getByRole('alert')).toContainText('broken.gcs could not be read')
    await app.button('Import 1 character').click()
    await expect(figure(app, 'Dodge 10')).toBeVisible()
    expect(await seriousFaults(app.page, { within: 'main' })).toEqual([])
  },

  async 'a skill is improved, and that is undone'(app) {
    await app.button('Improve').click()
    await app.fill({ subject: 'Guns (Pistol)' })
    await expect(app.form()).toContainText('Guns (Pistol) 14 → 15, for 4 points')
    await app.submit('Improve Inès Okonkwo')
    await expect(figure(app, 'Ferry pistol 15')).toBeVisible()
    await app.press('Control+z')
    await expect(figure(app, 'Ferry pistol 14')).toBeVisible()
  },

  async 'a character is built on points'(app) {
    await app.addCharacter('Ada', { DX: 15 })
    await app.button('Character creation').click()
    await app.submit('Build Ada on points', { points: 110 })
    await app.button('From the library: trait').click()
    await app.page.getByRole('dialog').getByRole('option', { name: 'Combat Reflexes' }).click()
    await expect(app.region('Build: not legal')).toContainText('5 points over the budget of 110')
    await app.edit({ 'Will ±': -2 })
    await app.addItem('Skills', 'skill', { Name: 'Climbing' })
    await app.button('Finish the build', app.region('Build: legal')).click()
    await app.submit('Finish building Ada')
    await expect(app.latestEntry).toContainText('Ada is built, on 106 points')
  },
})

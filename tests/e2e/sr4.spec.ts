import { chummerBytes, chummerFile, courier } from '../support/chummer-file'
import { expect, journey } from './support/app'
import { seriousFaults } from './support/axe'

const ZOE = 'Zoë Ångström'
const PORTRAIT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const importDialog = (app) => app.page.getByRole('dialog', { name: 'Import' })

/** Drops each group of files on the window, one straight after another. */
function drop(app, ...groups) {
  const bytes = groups.map((files) =>
    Object.entries(files).map(([name, text]) => [name, text ? [...chummerBytes(text)] : []]),
  )
  return app.page.evaluate((drops) => {
    for (const files of drops) {
      const dataTransfer = new DataTransfer()
      for (const [name, content] of files) dataTransfer.items.add(new File([new Uint8Array(content)], name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    }
  }, bytes)
}

function guideStep(app, guide, label) {
  return app.form().getByRole('group', { name: guide }).getByRole('listitem', { name: label, exact: true })
}

journey('Shadowrun 4', {
  async 'dropped files come in around the bad ones, and a re-import keeps what play did'(app) {
    await app.newCampaign('Imports', 'Shadowrun 4')
    await drop(
      app,
      {
        'zoe.chum': courier({ mugshot: PORTRAIT, physicalcmfilled: 3 }),
        'cut.chum': courier().slice(0, 700),
        'blank.chum': '',
      },
      { 'fifth.chum5': chummerFile({ gameedition: 'SR5' }), 'moth.chum': chummerFile({ name: 'Moth' }) },
    )
    await expect(importDialog(app).getByRole('alert')).toHaveText([
      /cut\.chum .* cut short/,
      /fifth\.chum5 .* Chummer 5/,
      /blank\.chum is empty/,
    ])
    await expect(app.button('Import 2 characters')).toBeFocused()
    expect(await seriousFaults(app.page, { within: '[role=dialog]' })).toEqual([])
    await app.page.getByLabel('Set every new one to').selectOption('pc')
    await app.button('Import 2 characters').click()
    await expect(app.latestEntry).toContainText(`Imported ${ZOE} and Moth`)

    await app.button(ZOE).first().click()
    await expect(app.page.getByRole('article', { name: ZOE }).locator('img')).toBeVisible()
    await app.edit({ 'GM-only notes': 'Opens the parcels.' })
    await drop(app, { 'zoe.chum': courier({ pistols: 5, karma: 0 }) })
    await expect(importDialog(app)).toContainText('Pistols (skills), rating: 4 → 5')
    await app.button('Import 1 character').click()
    const pistols = app.region('Skills').getByLabel('Rating').first()
    await expect(pistols).toHaveValue('5')
    await expect(app.monitor(ZOE, 'Physical')).toHaveAttribute('aria-valuenow', '3')
    await expect(app.page.getByLabel('GM-only notes')).toHaveValue('Opens the parcels.')
    await app.press('Control+z')
    await expect(pistols).toHaveValue('4')
  },

  async 'karma buys a skill'(app) {
    await app.button('Spend karma').click()
    await app.fill({ purchase: 'new-skill', new: 'Dodge' })
    await expect(app.form()).toContainText(/Karma left\s*3/)
    await app.submit(`${ZOE} spends karma`)
    await expect(app.button('Roll Dodge')).toBeVisible()
  },

  async 'a runner is built with 400 points'(app) {
    await app.addCharacter('Kerb', {})
    await app.button('Character creation').click()
    await app.submit('Build Kerb on points', { metatype: 'Ork', language: 'English' })
    const build = app.region('400-point build')
    await expect(app.button('Points left 380', build)).toBeVisible()
    await app.edit({ Agility: 6, Reaction: 6 })
    await expect(build).toContainText('Agility and Reaction are')
    await app.button('Add a skill or group').click()
    await app.submit('Kerb: add a skill or group', { new: 'Firearms', rating: 4 })
    await app.button('From the library: weapon').click()
    await app.page.getByRole('dialog').getByRole('option', { name: 'Heavy pistol' }).click()
    await app.button('Details of Heavy pistol').click()
    await app.button('Add skill').scrollIntoViewIfNeeded()
    await expect(app.button('Points left 209', build)).toBeInViewport()
    expect(await seriousFaults(app.page, { within: 'main' })).toEqual([])
    await app.edit({ Reaction: 5 })
    await expect(build).toContainText('The build is legal')
    await app.button('Finish the build').click()
    await app.submit('Finish building Kerb')
    await expect(app.latestEntry).toContainText('Kerb is built, with 166 of 400 points')
  },

  async 'a sheet shows spells and powers only to a talent that has them'(app) {
    const talents = { magician: [1, 0], adept: [0, 1], 'mystic-adept': [1, 1], technomancer: [0, 0] }
    for (const [talent, [spells, powers]] of Object.entries(talents)) {
      await app.edit({ Talent: talent })
      await expect(app.region('Spells')).toHaveCount(spells)
      await expect(app.region('Powers')).toHaveCount(powers)
    }
  },

  async 'the sample’s fight starts'(app) {
    await app.openSample('Shadowrun 4')
    await app.button(/^Start$/, app.region('The rooftop greenhouse')).click()
    const hits = {
      Gannet: '5',
      Pallet: '6',
      Wick: '0',
      Dewey: '0',
      'Roof guard 1': '0',
      'Roof guard 2': '0',
      'The Adjuster': '1',
    }
    for (const [name, dice] of Object.entries(hits)) {
      await app.button(/^Initiative$/, app.row(name)).click()
      await app.submit(`${name}: initiative`, { dice })
    }
    await expect(app.actor).toContainText('Gannet')
    await expect(app.actor).toContainText('2 Simple or 1 Complex')
  },

  async 'a burst is walked through the combat guide'(app) {
    await app.press('s')
    await app.fill({ target: 'Roof guard 1', mode: 'Short burst', range: 20 })
    // Agility 5 + Automatics 4, smartlink +2, medium range −1. Compensation 3 covers the recoil.
    await expect(guideStep(app, 'Shooting', 'Roll')).toContainText('10 dice')
    await app.submit('Gannet shoots', { dice: '6 5 4 4 3 3 2 2 2 1' })
    await app.submit('Roof guard 1 defends', { dice: '5 3 2' })
    await expect(guideStep(app, 'Shooting', 'Physical or Stun?')).toContainText('DV 6 equals armour 6')
    await app.submit('Roof guard 1 resists 8S', { dice: '3' })
    await expect(app.monitor('Roof guard 1', 'Stun')).toHaveAttribute('aria-valuenow', '5')
    await expect(app.row('Roof guard 1')).toContainText('Prone')
  },

  async 'a miss is rescued with Edge'(app) {
    await app.press('s')
    await app.fill({ target: 'Roof guard 2', burst: 'Wide' })
    await expect(guideStep(app, 'Shooting', 'Recoil off the pool')).toContainText('−2')
    await app.submit('Gannet shoots', { dice: '4 4 3 3 2 1' })
    await expect(app.latestEntry).toContainText('misses')
    await app.button('Gannet: spend Edge').click()
    await app.fill({ 'dice+': '6 5 5 3 2 2' })
    await app.submit('Gannet shoots')
    await expect(guideStep(app, 'Defending', 'Roll')).toContainText('1 die')
    await app.submit('Roof guard 2 defends', { dice: '2' })
    await app.submit('Roof guard 2 resists 8P', { dice: '6' })
    await expect(app.monitor('Roof guard 2', 'Physical')).toHaveAttribute('aria-valuenow', '2')
    for (const chip of ['No actions left', 'Edge 2/3', 'Ammo 26/32'])
      await expect(app.row('Gannet')).toContainText(chip)
  },

  async 'a skill is rolled from the sheet'(app) {
    await app.go('Characters')
    await app.button('Wick').first().click()
    await app.button('Roll Negotiation').click()
    await app.fill({ specialised: true, threshold: 2 })
    await expect(app.form()).toContainText('10 dice')
    await app.submit('Wick makes a test', { dice: '2g' })
    await expect(app.latestEntry).toContainText('Wick, Negotiation: success with 2 hits, glitch')
  },
})

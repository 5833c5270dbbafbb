import { expect, test } from './support/app'

async function choose(app, name, menu, action) {
  if (name) await app.row(name).getByText(name, { exact: true }).click()
  await app.button(menu).first().click()
  await app.page.getByRole('menuitem', { name: action }).click()
}

async function rollInitiative(app, rolls) {
  for (const [name, dice] of Object.entries(rolls)) {
    await app.button('Initiative', app.row(name)).click()
    await app.submit(`${name}: initiative`, { dice })
  }
}

async function setUpTheNest(app) {
  await app.button('New campaign').click()
  await app.page.getByLabel('Name').fill('The nest')
  await app.page.getByLabel('Shadowrun 3').check()
  await app.page.getByLabel('LayFlat').uncheck()
  await app.page.getByLabel('Heavy Fire').check()
  await app.button('Create').click()
  await app.go('Characters')
  await app.addCharacter('Runner', { Body: 5, Quickness: 6, Intelligence: 6 })
  await app.go('Table')
  await app.button('Start a fight').click()
  await app.submit('Start a fight')
  for (const opponent of [
    { name: 'Gunner', attributes: 5, weapon: 'lmg' },
    { name: 'Loader', weapon: 'smg' },
  ]) {
    await app.press('g')
    await app.submit('Add opponents', { count: 1, ...opponent })
  }
  await rollInitiative(app, { Gunner: '6', Loader: '4', Runner: '6' })
}

test('a machine-gun nest: lanes of 4, 3 and 3, and a dash across them', async ({ app }) => {
  await setUpTheNest(app)
  await expect(app.actor).toContainText('Runner')
  await app.press('n')
  await expect(app.actor).toContainText('Gunner')
  await app.press('u')
  await expect(app.form()).toContainText('10 of 40 rounds over 3 m')
  await app.screenshot('suppress')
  await app.submit('Gunner lays suppressive fire')
  await app.press('n')
  await expect(app.actor).toContainText('Loader')
  await app.press('u')
  await app.button('Narrower').click()
  await app.button('Narrower').click()
  await expect(app.form().getByLabel('Rounds in lane 1')).toHaveValue('10')
  await app.submit('Loader lays suppressive fire')
  await app.press('n')

  await expect(app.page.getByRole('heading', { name: 'Turn 1 · Pass 2' })).toBeVisible()
  const zone = app.page.getByRole('region', { name: 'Gunner’s suppressive fire' })
  await expect(zone.getByRole('listitem')).toHaveText([/^4/, /^3/, /^3/])
  await app.screenshot('zones')
  await app.press('e')
  await app.fill({ metres: 4 })
  const lanes = app.form().getByRole('group', { name: 'Lanes of Gunner’s fire crossed' })
  for (const lane of [1, 2, 3]) await lanes.getByLabel(`Lane ${lane}`).check()
  await app.submit('Runner moves')
  await app.fill({ pool: 1, dice: '5 4 4 3 2 1' })
  await expect(app.form()).toContainText('6 dice at TN 4')
  await app.screenshot('lane')
  await app.submit('Runner crosses lane 1')
  await expect(app.latestEntry).toContainText('Runner is hit by 1 round in lane 1')
  await app.submit('Runner may dodge')
  await app.submit('Runner resists 7S', { dice: '=0' })
  await expect(app.monitor('Runner', 'Physical')).toHaveAttribute('aria-valuenow', '6')
  await expect(app.row('Runner')).toContainText('Phase lost')
  await expect(app.row('Gunner')).toContainText('Ammo 90/100')
})

test('a bodyguard ambush: the sample’s guard takes the shot meant for the buyer', async ({ app }) => {
  await app.openSample('Shadowrun 3')
  await app.go('Table')
  await app.button(/^Start$/).click()
  await choose(app, 'Bulwark', 'Protection', 'Guard someone')
  await app.submit('Bulwark guards someone', { ward: 'Ms Calloway', pool: 3 })
  await choose(app, null, /^Fight/, 'Ambush')
  await app.screenshot('ambush')
  await app.submit('Ambush', { side: 'pc' })
  await expect(app.row('Bulwark')).toContainText('Surprised')
  await app.press('i')
  await rollInitiative(app, { Marrow: '=6', 'Tin Lark': '=0', Heron: '=0', Tariff: '=0' })
  await app.screenshot('dock')
  await app.button('Interrupt', app.row('Marrow')).click()
  await expect(app.actor).toContainText('Marrow')
  await app.press('s')
  await app.fill({ target: 'Ms Calloway', dice: '=2' })
  // Short range 4, smartlink −2, and +8 for an active guard one size larger. An ork sees well in this light.
  await expect(app.form()).toContainText('6 dice at TN 10')
  await app.screenshot('guarded-shot')
  await app.submit('Marrow shoots')
  await app.submit('Bulwark may take the shot for Ms Calloway', { dice: '5 4 1' })
  await app.submit('Bulwark resists 9M', { dice: '=2' })
  await expect(app.monitor('Bulwark', 'Physical')).toHaveAttribute('aria-valuenow', '1')
  await expect(app.monitor('Ms Calloway', 'Physical')).toHaveAttribute('aria-valuenow', '0')
})

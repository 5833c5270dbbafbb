import { expect, test } from './support/app'

async function fromMenu(app, menu, item) {
  await app.button(menu, app.page.getByRole('region', { name: 'Actions' })).click()
  await app.page.getByRole('menuitem', { name: item, exact: true }).click()
}

async function startTheAmbush(app) {
  await app.go('Table')
  await app.button('Start', app.page.getByRole('region', { name: 'Ambush at the ford' })).click()
  await expect(app.actor).toContainText('Odile Fenn')
}

async function shootWithABoughtReRoll(app) {
  await app.screenshot('table')
  await app.press('s')
  await app.fill({ target: 'Harrow Quill', range: 5 })
  await app.form().locator('[data-location="right-leg"]').click()
  // Guns 14, −2 for 5 yards and −2 for a leg.
  await expect(app.form()).toContainText('3d6 against 10')
  await app.screenshot('shot')
  await app.submit('Odile Fenn shoots', { dice: '13' })
  await expect(app.latestEntry).toContainText('Odile Fenn shoots at Harrow Quill and misses')

  await app.button('Change the roll', app.page.getByRole('region', { name: 'Last roll' })).click()
  await app.fill({ 'dice.spend': 're-roll', 'dice+': '8' })
  await app.screenshot('re-roll')
  await app.submit('Odile Fenn shoots')
  await expect(app.row('Odile Fenn')).toContainText('Ammo 5/6')
  await app.screenshot('defence')
  await app.submit('Harrow Quill defends against 1 hit', { dice: '12' })
  await app.screenshot('damage')
  // A leg is crippled by more than half of HP 12, and loses no more than that.
  await app.submit('Damage to Harrow Quill', { dice: '5 4' })
  await expect(app.latestEntry).toContainText('Odile Fenn hits Harrow Quill in the right leg: 7 HP')
  await app.submit('Harrow Quill: knockdown', { dice: '13' })
  for (const chip of ['HP 5/12', 'Stunned', 'Crippled right leg'])
    await expect(app.row('Harrow Quill')).toContainText(chip)
}

async function keepWoundsApart(app) {
  await app.button('Harrow Quill', app.row('Harrow Quill')).first().click()
  await app.press('w')
  await app.submit('Damage Harrow Quill', { amount: 3 })
  await expect(app.page.getByRole('list', { name: 'Injury by location' })).toHaveText(/Right leg 7.*Torso 3/)
  await expect(app.row('Harrow Quill')).toContainText('HP 5/12')
  await app.screenshot('wounds')
}

async function playOnToTheRaiders(app) {
  await app.press('n')
  await expect(app.actor).toContainText('Bram Okoro')
  await app.press('m')
  await app.fill({ target: 'Raider 1' })
  await app.screenshot('melee')
  await app.submit('Bram Okoro attacks', { dice: '16' })
  await app.press('n')
  await expect(app.actor).toContainText('Harrow Quill')
  await app.press('n')
  await app.submit('Harrow Quill: recover from stun', { dice: '9' })
  await expect(app.row('Harrow Quill')).not.toContainText('Stunned')
  await fromMenu(app, 'Condition', 'Kneeling')
  await expect(app.row('Wren Halloway')).toContainText('Kneeling')
  await app.press('n')
  await expect(app.actor).toContainText('Raider')
}

async function fireAVolley(app) {
  await app.press('v')
  await app.fill({ target: 'Bram Okoro', range: 2, shots: 2 })
  // Skill 11, and +1 for six shots.
  await expect(app.form()).toContainText('3d6 against 12')
  await app.screenshot('volley')
  await app.submit('Massed fire', { dice: '10' })
  await app.submit('Bram Okoro defends', { dice: '7' })
  await app.submit('Bram Okoro defends', { dice: '14' })
  await app.submit('Damage to Bram Okoro', { dice: '3 3' })
  await expect(app.row('Bram Okoro')).toContainText('HP 11/13')
  await app.press('Control+z')
  await expect(app.row('Bram Okoro')).toContainText('HP 13/13')
  await app.submit('Damage to Bram Okoro', { dice: '1 2' })
  await app.press('n')
  await expect(app.page.getByRole('heading', { name: 'Second 2' })).toBeVisible()
}

async function repeatTheShot(app) {
  await app.press('s')
  await expect(app.form()).toContainText('3d6 against 10')
  await app.press('Enter')
  await expect(app.row('Odile Fenn')).toContainText('Ammo 4/6')
}

test('a GURPS fight with a bought re-roll', async ({ app }) => {
  await app.openSample('GURPS')
  await app.go('Sessions')
  await app.button('Open a session').click()
  await startTheAmbush(app)
  await test.step('shoot, buy a re-roll and wound', () => shootWithABoughtReRoll(app))
  await test.step('damage another location', () => keepWoundsApart(app))
  await test.step('melee, stun and a condition', () => playOnToTheRaiders(app))
  await test.step('massed fire', () => fireAVolley(app))
  await test.step('repeat an attack in two keys', () => repeatTheShot(app))
})

test('a Gun Kata', async ({ app }) => {
  await app.openSample('GURPS')
  await app.go('Rules')
  await app.page.getByRole('switch', { name: 'Gun Kata' }).click()
  await app.go('Characters')
  await app.button('Odile Fenn').first().click()
  await app.button('Grammaton training').click()
  await app.fill({ pistol: true })
  await app.screenshot('training')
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
  await app.screenshot('kata')
  await app.submit('Odile Fenn: Gun Kata')
  for (const target of ['front right: Raider 1', 'rear right: Raider 2', 'rear: Harrow Quill', 'front left: Wren'])
    await app.submit(target, { dice: '13' })
  await expect(app.row('Odile Fenn')).toContainText('Passive Defence 5')
  await app.screenshot('after-kata')
  await app.button('Open sheet').click()
  await app.page.getByRole('region', { name: 'Armour', exact: true }).scrollIntoViewIfNeeded()
  await app.screenshot('sheet')
})

test('a GURPS fight’s length is told in seconds', async ({ app }) => {
  await app.openSample('GURPS')
  await app.go('Sessions')
  await app.button('Open a session').click()
  await startTheAmbush(app)
  await app.button(/^Fight$/).click()
  await app.page.getByRole('menuitem', { name: 'End the fight' }).click()
  await expect(app.latestEntry).toContainText('Ended Ambush at the ford after 1 second')
  await app.go('Sessions')
  await expect(app.page.getByRole('main')).toContainText('Ambush at the ford · 1 second')
})

import { expect, test } from './support/app'

function guideStep(app, guide, label) {
  return app.form().getByRole('group', { name: guide }).getByRole('listitem', { name: label, exact: true })
}

async function rollInitiative(app) {
  await app.button(/^Start$/).click()
  const hits = { Gannet: '5', Pallet: '6', Wick: '0', 'Roof guard 1': '0', 'Roof guard 2': '0', 'The Adjuster': '1' }
  for (const [name, dice] of Object.entries(hits)) {
    await app.button(/^Initiative$/, app.row(name)).click()
    await app.submit(`${name}: initiative`, { dice })
  }
  await expect(app.actor).toContainText('Gannet')
  await expect(app.actor).toContainText('2 Simple or 1 Complex')
  await app.screenshot('sr4-table')
}

async function fireANarrowBurst(app) {
  await app.press('s')
  await app.fill({ target: 'Roof guard 1', mode: 'Short burst', range: 20 })
  // Agility 5 + Automatics 4, smartlink +2, medium range −1. Compensation 3 covers the recoil.
  await expect(guideStep(app, 'Shooting', 'Roll')).toContainText('10 dice')
  await app.screenshot('sr4-shot')
  await app.submit('Gannet shoots', { dice: '6 5 4 4 3 3 2 2 2 1' })
  await app.submit('Roof guard 1 defends', { dice: '5 3 2' })
  await expect(guideStep(app, 'Shooting', 'Physical or Stun?')).toContainText('DV 6 equals armour 6')
  await app.screenshot('sr4-soak')
  await app.submit('Roof guard 1 resists 8S', { dice: '3' })
  await expect(app.monitor('Roof guard 1', 'Stun')).toHaveAttribute('aria-valuenow', '5')
  await expect(app.row('Roof guard 1')).toContainText('Prone')
  await expect(app.button('Initiative score 5', app.row('Roof guard 1'))).toBeVisible()
}

async function fireAWideBurstWithEdge(app) {
  await app.press('s')
  await app.fill({ target: 'Roof guard 2', burst: 'Wide' })
  await expect(guideStep(app, 'Shooting', 'Recoil off the pool')).toContainText('−2')
  await app.submit('Gannet shoots', { dice: '4 4 3 3 2 1' })
  await expect(app.latestEntry).toContainText('misses')
  await app.button('Gannet: spend Edge').click()
  await app.fill({ 'dice+': '6 5 5 3 2 2' })
  await app.screenshot('sr4-edge')
  await app.submit('Gannet shoots')
  await expect(guideStep(app, 'Defending', 'Roll')).toContainText('1 die')
  await app.screenshot('sr4-ranged-defence')
  await app.submit('Roof guard 2 defends', { dice: '2' })
  await app.submit('Roof guard 2 resists 8P', { dice: '6' })
  await expect(app.monitor('Roof guard 2', 'Physical')).toHaveAttribute('aria-valuenow', '2')
  for (const chip of ['No actions left', 'Edge 2/3', 'Ammo 26/32']) await expect(app.row('Gannet')).toContainText(chip)
}

async function strikeAgainstFullDefence(app) {
  await app.press('n')
  await expect(app.actor).toContainText('Pallet')
  await app.press('m')
  await app.fill({ target: 'The Adjuster', reach: 'foe' })
  await expect(guideStep(app, 'Melee', 'Reach')).toContainText('2 against 1')
  await app.screenshot('sr4-melee')
  await app.submit('Pallet strikes', { dice: '4' })
  await app.fill({ full: true })
  // Reaction 4, Blades 4 twice, reach −1.
  await expect(guideStep(app, 'Defending', 'Roll')).toContainText('11 dice')
  await app.screenshot('sr4-full-defence')
  await app.submit('The Adjuster defends', { dice: '3' })
  await app.submit('The Adjuster resists 6P', { dice: '3' })
  const monitor = app.monitor('The Adjuster', 'Physical')
  await expect(monitor).toHaveAttribute('aria-valuenow', '3')
  await app.latestEntry.getByRole('button').first().click()
  await app.screenshot('sr4-journal')
  await app.press('Control+z')
  await expect(monitor).toHaveAttribute('aria-valuenow', '0')
  await app.press('Control+Shift+z')
  await expect(app.row('The Adjuster')).toContainText('Full defence')
  await app.press('n')
  await expect(app.actor).toContainText('The Adjuster')
  await expect(app.actor).toContainText('No actions left')
}

async function rollFromTheSheet(app) {
  await app.go('Characters')
  await app.button('Wick').first().click()
  await app.screenshot('sr4-sheet')
  await app.button('Roll Negotiation').click()
  await app.fill({ specialised: true, threshold: 2 })
  await expect(app.form()).toContainText('10 dice')
  await app.screenshot('sr4-test')
  await app.submit('Wick makes a test', { dice: '2g' })
  await expect(app.latestEntry).toContainText('Wick, Negotiation: success with 2 hits, glitch')
  await app.button('Gannet').first().click()
  await app.button('Details of Folding SMG').click()
  await app.button('Add melee weapon').scrollIntoViewIfNeeded()
  await app.screenshot('sr4-weapons')
}

test('a Shadowrun 4 firefight and a melee', async ({ app }) => {
  await app.openSample('Shadowrun 4')
  await test.step('roll initiative', () => rollInitiative(app))
  await test.step('a narrow burst', () => fireANarrowBurst(app))
  await test.step('a wide burst, rescued with Edge', () => fireAWideBurstWithEdge(app))
  await test.step('melee against full defence', () => strikeAgainstFullDefence(app))
  await test.step('roll a skill from the sheet', () => rollFromTheSheet(app))
})

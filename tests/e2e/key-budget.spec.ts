import { expect, test } from './support/app'

/** What differs between the games: who shoots in the sample, and the dice that make a hit get through. */
const GAMES = {
  'Shadowrun 3': {
    repeat: ['a', 'Enter'],
    hit: { dice: '=2' },
    failure: { dice: '=0' },
    isShadowrun: true,
    damage: 'ArrowLeft',
    tradesKarma: true,
    also: typeEveryKey,
  },
  'Shadowrun 4': {
    repeat: ['a'],
    hit: { dice: '=2' },
    failure: { dice: '=0' },
    isShadowrun: true,
    damage: { type: '2' },
    also: spendFromAForm,
  },
  GURPS: {
    repeat: ['s', 'Enter'],
    hit: { dice: '8' },
    failure: { dice: '16' },
    damage: { type: '2' },
    isShadowrun: false,
    also: spendAPoint,
  },
}

/** The GM's hands. Names and numbers are typed free of charge; every other key and click is counted by the page. */
class Hands {
  constructor(app) {
    this.app = app
  }

  async startCounting() {
    await this.app.page.evaluate(() => {
      const count = (event) => ['Control', 'Meta', 'Alt', 'Shift'].includes(event.key) || window.inputs++
      for (const type of ['keydown', 'pointerdown']) addEventListener(type, count, true)
    })
  }

  /** Does the action, checks that it cost no more than its budget, and that the journal then says `told`. */
  async within(budget, name, action, told) {
    const { app } = this
    await test.step(name, async () => {
      await app.settled()
      await app.page.evaluate(() => (window.inputs = 0))
      await action()
      if (told) await expect(app.latestEntry).toContainText(told)
      const used = await app.page.evaluate(() => window.inputs)
      expect(used, name).toBeGreaterThan(0)
      expect.soft(used, name).toBeLessThanOrEqual(budget)
    })
  }

  /** A string is a key. `{ type }` goes into whichever field has the cursor, and `{ row }` is a click on a combatant. */
  async keys(...keys) {
    const { app } = this
    for (const key of keys) {
      if (key === 'Enter' || key.type) await expect(app.page.locator(':is(form, [role=dialog]) :focus')).toBeVisible()
      if (key.type) await app.page.locator(':focus').fill(key.type)
      else if (key.row) await app.row(key.row).getByText(key.row, { exact: true }).click()
      else await app.press(key)
      await app.settled()
    }
  }
}

async function beforeTheFight(app, hands, { isShadowrun, tradesKarma }) {
  await app.button('Open a session').click()
  await hands.within(2, 'note', () => hands.keys('o', { type: 'Rain' }, 'Enter'), 'Note: Rain')
  await hands.within(3, 'secret check for all', () => hands.keys('c', 'ArrowDown', 'Enter'), /secret/i)
  await hands.within(
    4,
    'award the whole party',
    () => hands.keys('Control+3', 'a', { type: '5' }, 'Enter'),
    'Awarded 5',
  )
  await app.go('Table')
  if (tradesKarma) await hands.within(3, 'trade karma', () => hands.keys('Control+3', 't', 'Enter'), /karma for/)
  await hands.within(2, 'find anything', async () => {
    await hands.keys('Control+k', { type: 'Table' }, 'Enter')
    await expect(app.page.getByRole('heading', { name: 'The party' })).toBeVisible()
  })
  const buy = async () => {
    await app.button(/^Buy$/).click()
    await hands.keys({ type: 'knife' }, 'Enter', 'Alt+h', { type: '-10' }, 'Enter')
  }
  await hands.within(4, 'buy an item, haggled down', buy, /knife/i)
  await hands.within(
    2,
    'start a prepared fight',
    () =>
      app
        .button(/^Start$/)
        .last()
        .click(),
    'Started',
  )
  if (isShadowrun) await hands.within(1, 'roll all NPC initiative', () => hands.keys('i'), 'Initiative:')
  await app.button(/^Fight/).click()
  await app.page.getByRole('menuitem', { name: 'End the fight' }).click()
  await app.beside('Journal')
  await expect(app.latestEntry).toContainText('Ended')
}

async function untilAGuardActs(app, hands) {
  while (!(await app.actor.getAttribute('aria-label')).startsWith('Guard')) {
    await hands.keys('n')
    await app.rollInitiative()
  }
}

async function wholeAttack(app, hands, { hit, failure }) {
  await hands.keys('s')
  await app.fill(hit)
  await hands.keys('Enter')
  while (await app.form().isVisible()) {
    await expect(app.form().getByRole('alert')).toHaveCount(0)
    const title = await app.form().getAttribute('aria-label')
    if (/defends|resists/.test(title)) await app.fill(failure)
    // A light wound, so that the target is still up to be shot at again.
    if (title.startsWith('Damage to')) await app.fill({ dice: '3' })
    await hands.keys('Enter')
  }
}

async function inTheFight(app, hands, game) {
  await app.button('Start a fight').click()
  await hands.keys('Enter')
  await app.rollInitiative()
  await hands.within(
    4,
    'add four guards',
    () => hands.keys('g', { type: 'Guard' }, 'Tab', { type: '4' }, 'Enter'),
    'Guard 4',
  )
  await app.rollInitiative()
  await untilAGuardActs(app, hands)
  const guard = await app.actor.getAttribute('aria-label')
  await hands.within(1, 'next actor', () => hands.keys('n'), /Next:|begins/)
  await hands.within(1, 'undo', () => hands.keys('Control+z'), '(undone)')
  if (game.isShadowrun) {
    await hands.within(1, 'spend an action', () => hands.keys('1'), 'Simple Action')
    await hands.keys('Control+z')
    await hands.within(1, 'delay', () => hands.keys('d'), /delays|holds back/)
    await hands.keys('Control+z')
  }
  await hands.within(8, 'a whole attack, defence and soak', () => wholeAttack(app, hands, game), guard)
  await comeRoundAgain(app, hands, guard)
  await hands.within(2, 'repeat an NPC’s attack', () => hands.keys(...game.repeat), guard)
  await app.finishFlow()
  await comeRoundAgain(app, hands, guard)
  await hands.within(2, 'reload', () => hands.keys('r', 'Enter'), 'reload')
  const firstCondition = async () => {
    await app.button('Condition').click()
    await app.page.getByRole('menuitem').first().click()
  }
  await hands.within(2, 'condition', firstCondition, /prone|stunned/i)
  await hands.within(1, 'pick a combatant', () => hands.keys('ArrowDown'))
  await hands.within(3, 'damage a target', () => hands.keys('w', game.damage, 'Enter'), /takes|wound|HP/)
}

async function comeRoundAgain(app, hands, name) {
  do {
    await hands.keys('n')
    await app.finishFlow()
    await app.rollInitiative()
  } while ((await app.actor.getAttribute('aria-label')) !== name)
}

async function spendAPoint(app, hands) {
  await app.finishFlow()
  await hands.keys('t')
  await app.submit(undefined, { dice: '15' })
  await hands.within(2, 'spend a point', () => hands.keys('x', 'Enter'), 'bought')
}

async function spendFromAForm(app, hands) {
  await app.row('Pallet').getByText('Pallet', { exact: true }).click()
  await hands.keys('t')
  await app.submit(/makes a test/, { dice: '2' })
  await hands.keys('g')
  await expect(app.form().getByLabel('Name')).toBeFocused()
  await expect(app.page.getByLabel('Last roll')).toContainText(/(Alt|Option)\+X/)
  await hands.within(1, 'spend on the last roll from inside a form', () => hands.keys('Alt+x'))
  await expect(app.form()).toContainText('Edge')
  await expect(app.page.getByLabel('Last roll')).toBeHidden()
  await hands.keys('Escape')
}

/** No shortcut fires while typing. */
async function typeEveryKey(app, hands) {
  await app.finishFlow()
  const before = await app.latestEntry.innerText()
  const everyKey = 'abcdefghijklmnopqrstuvwxyz0123456789?'
  await hands.keys('g')
  await expect(app.form().getByLabel('Name')).toBeFocused()
  await app.page.keyboard.type(everyKey)
  await expect(app.form().getByLabel('Name')).toHaveValue(everyKey)
  await app.settled()
  expect([await app.latestEntry.innerText(), await app.page.getByRole('dialog').count()]).toEqual([before, 0])
  await hands.keys('Escape')
}

async function afterTheFight(app, hands) {
  await hands.within(3, 'save the session PDF', async () => {
    await hands.keys('Control+5')
    await app.save('night.pdf', () => app.button('Save PDF for players').click())
  })
  await hands.within(1, 'hide GM secrets', async () => {
    await hands.keys('F9')
    await expect(app.button('Save PDF for players')).toBeHidden()
  })
}

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name}: each action keeps to its budget of keys`, async ({ app }) => {
    const hands = new Hands(app)
    await app.openSample(name)
    await hands.startCounting()
    await beforeTheFight(app, hands, game)
    await inTheFight(app, hands, game)
    await game.also(app, hands)
    await afterTheFight(app, hands)
  })
}

/** The sample's first character, with a grenade, has the turn in a fight against four guards. */
async function faceFourGuards(app, game, hero, grenade) {
  const hands = new Hands(app)
  await app.openSample(game)
  await app.button('Open a session').click()
  if (grenade) {
    await app.go('Characters')
    await app.page.getByRole('combobox', { name: 'Add from the library' }).fill(grenade)
    await app.page.getByRole('option', { name: grenade }).first().click()
    await app.go('Table')
  }
  await hands.startCounting()
  await app.button('Start a fight').click()
  await hands.keys('Enter', 'g', { type: 'Guard' }, 'Tab', { type: '4' }, 'Enter')
  await app.rollInitiative()
  if ((await app.actor.getAttribute('aria-label')) !== hero) await comeRoundAgain(app, hands, hero)
  return hands
}

/** With a mistake in the dice and a notice showing, nothing that the GM needs is scrolled away or covered. */
async function staysInSight(app, hands, name) {
  await hands.keys(
    'o',
    { type: 'A note whose undoing leaves a notice as wide as notices ever get, and wider' },
    'Enter',
  )
  await hands.keys('Control+z', 'Escape', 's', '9', '9')
  await app.form().getByText('More', { exact: true }).click()
  await hands.keys('Enter')
  const needed = [app.form().locator('[name=dice]'), app.form().getByRole('alert'), app.form().locator('[type=submit]')]
  for (const each of needed) await expect(each).toBeInViewport({ ratio: 0.99 })
  for (const notice of await app.page.locator('.notice').all()) {
    const box = await notice.boundingBox({ timeout: 500 }).catch(() => null)
    if (box) expect(box.x + box.width).toBeLessThan((await needed[2].boundingBox()).x)
  }
  await app.screenshot(name)
  await hands.keys('Escape')
}

async function undoAll(app, hands, entries) {
  await hands.keys('Escape')
  for (let each = 0; each < entries; each++) await hands.keys('Control+z', 'Escape')
  await expect(app.form()).toBeHidden()
}

test('Shadowrun 3 with real dice', async ({ app }) => {
  const hands = await faceFourGuards(app, 'Shadowrun 3', 'Marrow')
  await staysInSight(app, hands, 'sr3-shot')
  await hands.keys('s', 'Alt+w', 'Alt+w', 'Alt+f', '0', 'Enter')
  await comeRoundAgain(app, hands, 'Marrow')
  const burst = async () => {
    await hands.keys('s', { row: 'Guard 3' }, '3', 'Alt+r', '1', '2', 'Alt+p', '2')
    await expect(app.form().locator('[name=range]')).toHaveValue('12')
    await expect(app.form()).toContainText('7 dice at TN')
    await app.screenshot('sr3-burst')
    await hands.keys('Shift+Enter')
  }
  await hands.within(10, 'a burst', burst, /Marrow hits Guard 3 with 3 rounds|Guard 3 dodges/)
  await app.screenshot('sr3-after')
  await hands.within(1, 'undo it, dodge and all', () => hands.keys('Control+z'), '(undone)')
  await expect(app.form().locator('[name=range]')).toHaveValue('12')
  await hands.within(1, 'pick a target', () => hands.keys({ row: 'Guard 4' }))
  await hands.keys('Enter')
  await expect(app.form('Guard 4 may dodge').locator('[name=pool]')).toHaveValue(/[1-9]/)
  await hands.within(
    1,
    'all NPC rolls left',
    () => hands.keys('Shift+Enter'),
    /Marrow hits Guard 4 with 3 rounds|Guard 4 dodges/,
  )
  await expect(app.form()).toBeHidden()
  await undoAll(app, hands, 2)
  const grenade = async () => {
    await hands.keys('y', '2', 'Alt+s', '3', 'Enter')
    await app.button('Set it off now').click()
    await hands.keys('Shift+Enter')
  }
  await hands.within(
    8,
    'a grenade',
    grenade,
    /(?=.*blasts Guard 1)(?=.*blasts Guard 2)(?=.*blasts Guard 3)(?=.*blasts Guard 4)/,
  )
  await expect(app.form()).toBeHidden()
  await hands.keys({ row: 'Marrow' })
  await hands.within(
    6,
    'a skill test',
    () => hands.keys('t', 'a', '2', 'Alt+t', '5', 'Enter'),
    'Athletics: 2 successes',
  )
})

test('Shadowrun 4 with real dice', async ({ app }) => {
  const hands = await faceFourGuards(app, 'Shadowrun 4', 'Gannet', 'Stun grenade')
  await staysInSight(app, hands, 'sr4-shot')
  const burst = () => hands.keys('s', { row: 'Guard 3' }, '4', 'Alt+f', 'Alt+f', 'Alt+r', '1', '2', 'Shift+Enter')
  await hands.within(10, 'a burst', burst, 'Guard 3')
  await expect(app.form()).toBeHidden()
  await undoAll(app, hands, 1)
  const grenade = () => hands.keys('s', 'Alt+w', 's', '2', 'Shift+Enter', '1', 'Enter', 'Shift+Enter')
  await hands.within(8, 'a grenade', grenade, /(?=.*Guard 1)(?=.*Guard 2)(?=.*Guard 3)(?=.*Guard 4)/)
  await expect(app.form()).toBeHidden()
  await hands.keys({ row: 'Gannet' })
  await hands.within(6, 'a skill test', () => hands.keys('t', 'f', '2', 'Alt+t', '3', 'Enter'), /First Aid.*2 hits/)
})

test('GURPS with real dice', async ({ app }) => {
  const hands = await faceFourGuards(app, 'GURPS', 'Odile Fenn', 'Hand grenade')
  await staysInSight(app, hands, 'gurps-shot')
  // The guard's Dodge is the app's roll, so the shot is fired until there is damage to count.
  for (let isHit = false; !isHit;) {
    await hands.within(8, 'a shot and damage', async () => {
      await hands.keys('s', { row: 'Guard 3' }, '9', 'Alt+r', '7', 'Shift+Enter')
      isHit = await app.form(/^Damage to Guard 3/).isVisible()
      if (isHit) await hands.keys('8', 'Shift+Enter')
    })
    await expect(app.latestEntry).toContainText(isHit ? 'Odile Fenn hits Guard 3' : 'Guard 3 dodges')
    await undoAll(app, hands, isHit ? 2 : 1)
  }
  const grenade = () => hands.keys('e', { row: 'Guard 2' }, '9', 'Enter', '1', '9', 'Shift+Enter')
  await hands.within(8, 'a grenade', grenade, /(?=.*Guard 1 loses)(?=.*Guard 4 loses)/)
  await expect(app.form()).toBeHidden()
  await app.screenshot('gurps-after')
  await hands.keys({ row: 'Odile Fenn' })
  await hands.within(
    6,
    'a skill test',
    () => hands.keys('t', 'm', '9', 'Alt+g', '2', 'Enter'),
    'Mechanic: success by 3',
  )
})

import { readFileSync } from 'node:fs'
import { expect, journey } from './support/app'

async function find(app, words) {
  // What was found before takes the focus in a timer, which a test can outrun and a hand cannot.
  await app.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)))
  await app.press('Control+k')
  await app.page.keyboard.type(words)
  await app.press('Enter')
}

journey('between sessions', {
  async 'a session is planned ahead, and the roster counts who came'(app) {
    await app.newCampaign('Harbour', 'GURPS')
    await app.go('Sessions')
    await app.button('Player roster').click()
    for (const name of ['Player 1', 'Player 2']) {
      await app.button('Add a player').click()
      await app.submit('Add a player', { name })
    }
    await app.button('Plan a session').click()
    await app.edit({ Title: 'The ferry', Plan: '1. Meet [[The pilot]]\n2. Cross at dawn' })
    await app.button('Done').click()
    await app.button('Open a session').click()
    await expect(app.button('Session 1: The ferry').first()).toBeVisible()
    await app.page.getByLabel('Player 2').uncheck()
    await app.button('Player roster').click()
    await expect(app.page.getByRole('table', { name: 'Players' }).locator('tbody tr')).toHaveText([/1 of 1/, /0 of 1/])
    await app.press('?')
    await expect(app.page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Start a fight')
    await app.press('Escape')
  },

  async 'notes link to each other and to characters, and Ctrl+K finds them'(app) {
    await app.newCampaign('Docks', 'Shadowrun 4')
    await app.go('Characters')
    await app.addCharacter('Zoë', { Player: 'Player 1' })
    await app.go('Notes')
    await app.button('Add a job').click()
    await expect(app.page.getByRole('article', { name: 'New job' })).toBeVisible()
    await app.edit({
      Title: 'The cold store',
      Tags: 'Docks, #act two',
      Text: '# The offer\n[[Mags]] wants **one crate**, and asked for [[zoë]] by name. <img src=x>\n\n- 8,000 on delivery\n- No noise',
    })
    await app.button('Done').click()
    await expect(app.page.getByRole('heading', { name: 'The offer' })).toBeVisible()
    await expect(app.page.getByText('by name. <img src=x>')).toBeVisible()

    await app.button('Mags').click()
    await expect(app.page.getByRole('article', { name: 'Mags' })).toBeVisible()
    await app.edit({ Title: 'Magpie' })
    await app.button('The cold store', app.page.getByRole('region', { name: 'Linked from' })).click()
    await expect(app.page.getByText('Magpie wants one crate')).toBeVisible()
    await app.page.getByLabel('Show the notes tagged').selectOption('docks')
    await expect(app.button('Magpie')).toHaveCount(1)
    await app.button(/^zoë$/).click()
    await expect(app.page.getByRole('article', { name: 'Zoë' })).toBeVisible()

    await app.press('Control+k')
    await app.page.keyboard.type('c')
    await expect(app.page.getByRole('option', { name: 'The cold store' })).toBeVisible()
    await app.page.keyboard.type('rate')
    await app.press('Enter')
    await expect(app.page.getByRole('article', { name: 'The cold store' })).toBeVisible()
    await find(app, 'karma trade')
    await expect(app.page.getByRole('article', { name: 'Trading karma' })).toBeVisible()
    await find(app, 'award')
    await expect(app.form('Award the party').getByLabel('Karma', { exact: true })).toBeFocused()
    await app.press('Escape')
  },

  async 'the ledger splits, charts, filters and exports, and time passing pays the rent'(app) {
    await app.openSample('Shadowrun 3')
    await app.go('Characters')
    await app.addItem('Recurring costs', 'cost', { Cost: 'Rented room', Amount: 700 })
    await app.go('Ledger')
    await app.press('p')
    await app.submit('Split a payout', { total: '20k', fund: '2,000', reason: '=Crate job' })
    await expect(app.page.getByRole('img', { name: /after each session/ })).toBeVisible()
    await app.page.getByRole('radio', { name: 'Nuyen' }).check()
    await app.page.getByLabel('Words in the reason').fill('crate job')
    const entries = app.page.getByRole('table', { name: 'Entries' })
    await expect(entries.locator('tfoot')).toContainText('+20,000')
    await app.page.getByRole('search').getByLabel('Character').selectOption('Party fund')
    await expect(entries.locator('tbody tr')).toHaveText([/Party fund.*Crate job.*\+2,000/])
    const csv = await app.save('ledger.csv', () => app.button('Export the ledger as CSV').click())
    expect(readFileSync(csv, 'utf8')).toContain(`Party fund,award,"'=Crate job",Nuyen,2000`)

    await app.go('Sessions')
    await app.button('Set the date').click()
    await app.submit('Set the campaign’s date', { date: '2060-03-30' })
    await app.button('Let time pass').click()
    await app.fill({ days: 3 })
    await expect(app.form()).toContainText('2 April 2060')
    await app.submit('Let time pass')
    await expect(app.page.getByRole('region', { name: 'Calendar' })).toContainText('2 April 2060')
    await app.go('Ledger')
    await expect(entries.locator('tbody tr').filter({ hasText: 'Rented room' })).toContainText('−700')
    await app.press('Control+z')
    await expect(entries).not.toContainText('Rented room')
  },

  async 'a rule’s switch and settings apply at once, are journalled, and undo'(app) {
    await app.go('Rules')
    const rule = (name) => app.page.getByRole('article', { name, exact: true })
    await rule('Action Points').getByRole('switch').click()
    await expect(app.latestEntry).toContainText('Switched off the rule “Action Points”')
    await expect(rule('Interrupts')).toContainText('Inactive until “Action Points” is on.')
    await app.press('Control+z')
    await expect(rule('Action Points').getByRole('switch')).toBeChecked()

    await app.edit({ 'Nuyen per point': 'lots' })
    await expect(rule('Trading karma').getByRole('alert')).toContainText('must be a whole number')
    await expect(app.page.getByLabel('Nuyen per point')).toHaveValue('lots')
    await app.edit({ 'Nuyen per point': '2,000' })
    await app.go('Ledger')
    await app.press('t')
    await expect(app.form()).toContainText('2,000¥ each')
    await app.press('Escape')
    await app.journal.getByLabel('Search the journal').fill('bought karma')
    await expect(app.latestEntry).toContainText('bought 1 karma for 5,000¥')
  },

  async 'the journal’s filter finds what is folded away'(app) {
    const search = app.journal.getByLabel('Search the journal')
    await search.fill('switched action')
    await expect(app.latestEntry).toContainText('Switched off the rule “Action Points” (undone)')
    await app.pick(/^All$/, 'Rolls', app.journal)
    await expect(app.journal).toContainText('Nothing matches')
    await search.press('Escape')
    await expect(app.latestEntry.getByRole('button')).toBeVisible()
    await app.pick(/^Rolls$/, 'All', app.journal)
  },

  async 'a journal that was scrolled back shows the next entry'(app) {
    await app.go('Table')
    await app.journal.getByRole('listitem').last().scrollIntoViewIfNeeded()
    await expect(app.latestEntry).not.toBeInViewport()
    await app.press('w')
    await app.submit()
    await expect(app.latestEntry).toBeInViewport()
  },
})

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { HOSTS } from './hosts'
import { goTo } from './places'

/** The running app, driven as a GM would. */
class App {
  /** Anything that the page logged as an error. A test fails if there is any. */
  errors = []

  constructor(hostName, dir) {
    this.hostName = hostName
    this.dir = dir
    this.useEmptyProfile()
  }

  useEmptyProfile() {
    // A virtual display has no graphics card, and imitating one is slower than doing without.
    this.profile = { dataDir: mkdtempSync(join(this.dir, 'data-')), args: ['--disable-gpu'] }
  }

  async start() {
    this.host = await HOSTS[this.hostName](this.profile)
    this.page = this.host.page
    this.page.setDefaultTimeout(20_000)
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    // A page whose server is being stopped logs its last requests as failed.
    this.page.on('console', (message) => this.host && message.type() === 'error' && this.errors.push(message.text()))
  }

  /** `how` is 'quit' or 'kill'. */
  async stop(how = 'quit') {
    const { host } = this
    this.host = null
    await host?.[how]()
  }

  async restart(how) {
    await this.stop(how)
    await this.start()
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name })
  }

  get journal() {
    return this.page.getByRole('complementary', { name: 'Journal' })
  }

  get latestEntry() {
    return this.journal.getByRole('listitem').first()
  }

  /** The form that is open, with this title if one is given. */
  form(title) {
    return this.page.getByRole('form', { name: title })
  }

  row(name) {
    return this.page.getByRole('list', { name: 'Turn order' }).getByRole('listitem', { name, exact: true })
  }

  get actor() {
    return this.page.locator('[aria-label="Turn order"] > [aria-current=true]')
  }

  monitor(name, label) {
    return this.page.getByRole('slider', { name: `${name}: ${label}` })
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true })
  }

  go(screen) {
    return goTo(this.page, screen)
  }

  async pick(menu, item, within) {
    await this.button(menu, within).first().click()
    await this.page.getByRole('menuitem', { name: item }).click()
  }

  /** Answers the file chooser that the button opens. */
  async choose(button, paths) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(button).click()])
    await chooser.setFiles(paths)
  }

  /** Gives files, or one folder, to Import. */
  async bringIn(paths, button = 'Choose files') {
    await this.page.getByRole('banner').getByRole('button', { name: 'Import' }).click()
    await this.choose(button, paths)
  }

  async showCampaigns() {
    const [leave, create] = [this.button('All campaigns'), this.button('New campaign')]
    await expect(leave.or(create)).toBeVisible()
    if (await leave.isVisible()) await leave.click()
  }

  press(key) {
    return this.page.keyboard.press(key.replace('Control+', 'ControlOrMeta+'))
  }

  async newCampaign(name, game) {
    await this.showCampaigns()
    await this.button('New campaign').click()
    await this.page.getByLabel('Name').fill(name)
    await this.page.getByLabel(game).check()
    await this.button('Create').click()
    await expect(this.latestEntry).toContainText(`Began ${name}`)
  }

  /** A sample opens on its plan, which is put aside for the journal. */
  async openSample(game) {
    await this.showCampaigns()
    await this.button(`${game} sample`).click()
    await expect(this.page.getByRole('complementary', { name: 'Plan' })).toContainText('Start here')
    await this.beside('Journal')
    await expect(this.journal).toBeVisible()
  }

  /** Waits until the page has had the answer to all that it asked, and has drawn it. */
  settled() {
    return this.page.evaluate(async () => {
      const campaign = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('campaign')
      const isLoadingScreen = () => document.querySelector('main > div')?.childElementCount === 0
      let hasChanged
      const observer = new MutationObserver(() => (hasChanged = true))
      observer.observe(document.body, { subtree: true, childList: true })
      do {
        hasChanged = false
        // This goes last in the page's queue and in main's, so even its refusal comes after every other answer.
        await campaign.enqueue(() => campaign.ask({ name: 'nothing' }))
        await new Promise(requestAnimationFrame)
      } while (hasChanged || isLoadingScreen())
      observer.disconnect()
    })
  }

  /** Waits until text that is being typed has reached the database. */
  async draftKept(text) {
    const drafts = async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
      const [{ name }] = await indexedDB.databases()
      const database = await done(indexedDB.open(name))
      const rows = await done(database.transaction('drafts').objectStore('drafts').getAll())
      database.close()
      return JSON.stringify(rows)
    }
    await expect.poll(() => this.page.evaluate(drafts)).toContain(text)
  }

  /** The last, which in a sample has no floor plan. */
  async startPreparedFight() {
    await this.button(/^Start$/)
      .last()
      .click()
    await expect(this.latestEntry).toContainText('Started')
    await this.rollInitiative()
  }

  /** Goes from the Sessions screen through the closing steps, as far as the last form if there is one. */
  async closeSession() {
    await this.go('Sessions')
    await this.button('Close session').click()
    await this.button('Close, then save the PDF').click()
  }

  async beside(pane) {
    await this.page.getByRole('tab', { name: pane, exact: true }).click()
  }

  /** Lets the app roll for everyone who has yet to. */
  async rollInitiative() {
    const [npcs, player] = [this.button('Roll NPC initiative'), this.button('Player’s initiative')]
    for (;;) {
      await this.settled()
      await expect(this.actor.or(npcs).or(player).first()).toBeVisible()
      if (await npcs.isVisible()) {
        await npcs.click()
        await expect(npcs).toBeHidden()
      } else if (await player.isVisible()) {
        await player.click()
        await this.submit()
      } else return
    }
  }

  /** Sets the open form's fields by their engine keys. A choice takes its value or its label. */
  async fill(values) {
    for (const [key, value] of Object.entries(values)) {
      const controls = this.form().locator(`[name="${key}"]`)
      const control = controls.first()
      await expect(control).toBeAttached()
      const [type, isFolded] = await control.evaluate((element) => [
        element.type,
        !!element.closest('details:not([open])'),
      ])
      if (isFolded) await this.form().getByText('More', { exact: true }).click()
      if (type === 'select-one') await control.selectOption(String(value))
      else if (type === 'checkbox') await control.setChecked(value)
      else if (type === 'radio') {
        const byLabel = this.form().getByRole('radio', { name: String(value), exact: true })
        await controls.and(byLabel.or(this.form().locator(`[value="${value}"]`))).check()
      } else await control.fill(String(value))
    }
  }

  /** Waits for the form with this title, fills it in, submits it, and waits for it to go. */
  async submit(title, values = {}) {
    const form = await this.form(title).elementHandle()
    await this.fill(values)
    await this.form().locator('[type=submit]').click()
    await form.waitForElementState('hidden')
  }

  /** Accepts every remaining step of the flow in progress as it stands. */
  async finishFlow() {
    const idle = this.page.getByRole('region', { name: 'Actions' })
    for (;;) {
      await expect(this.form().or(idle)).toBeVisible()
      if (await idle.isVisible()) return
      await this.submit()
    }
  }

  /** Edits stored fields by their labels, as on a sheet. */
  async edit(fields, within = this.page) {
    for (const [label, value] of Object.entries(fields)) {
      const control = within.getByLabel(label, { exact: true }).last()
      if ((await control.evaluate((element) => element.tagName)) === 'SELECT') await control.selectOption(value)
      else {
        await control.fill(String(value))
        await control.blur()
      }
    }
  }

  async addCharacter(name, fields) {
    await this.button('Add a player character').click()
    await expect(this.page.getByRole('article', { name: 'New character' })).toBeVisible()
    await this.edit({ Name: name, ...fields })
    await expect(this.page.getByRole('article', { name })).toBeVisible()
  }

  async addItem(title, noun, fields) {
    const list = this.page.getByRole('region', { name: title, exact: true })
    await this.button(`Add ${noun}`, list).click()
    await expect(this.button(`Remove New ${noun}`, list)).toBeVisible()
    await this.edit(fields, list)
  }

  /** Saves whatever `trigger` makes, and returns its path. */
  async save(name, trigger) {
    const path = join(this.dir, name)
    await this.host.save(path, trigger)
    return path
  }

  async import(path) {
    await this.choose('Import a campaign', path)
  }

  /** With TABLEWRIGHT_SCREENSHOTS set to a folder, saves the screen there in both themes. */
  async screenshot(name) {
    const dir = process.env.TABLEWRIGHT_SCREENSHOTS
    if (!dir) return
    mkdirSync(dir, { recursive: true })
    await this.settled()
    for (const theme of ['light', 'dark']) {
      await this.page.evaluate((value) => (document.documentElement.dataset.theme = value), theme)
      await this.page.screenshot({ path: join(dir, `${name}-${theme}.png`) })
    }
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  app: async ({}, use, testInfo) => {
    const dir = mkdtempSync(join(tmpdir(), 'tablewright-'))
    const app = new App(testInfo.project.name, dir)
    await app.start()
    await use(app)
    const hasFailed = testInfo.status !== testInfo.expectedStatus
    if (hasFailed) await app.page.screenshot({ path: testInfo.outputPath('failure.png') }).catch(() => {})
    // A failure may have left a dialog open, which would keep the app from quitting.
    await app.stop(hasFailed ? 'kill' : 'quit')
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 })
    expect(app.errors).toEqual([])
  },
})

/** One launch of the app, and its steps in order. Each is named for what it shows. */
export function journey(title, steps) {
  test(title, async ({ app }) => {
    for (const [name, step] of Object.entries(steps)) await test.step(name, () => step(app))
  })
}

export { expect }

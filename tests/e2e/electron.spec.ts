import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, journey, test } from './support/app'
import { ROOT } from './support/hosts'

const clickMenu = (app, id) =>
  app.host.electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id)

const bounds = (app) => app.host.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())

function sample(app, game) {
  const path = join(app.dir, `${game} night.tablewright`)
  spawnSync(process.execPath, [join(ROOT, 'bin/tablewright.js'), 'sample', game, '-o', path])
  return path
}

/** For when Playwright must not or cannot look: its look counts as a gesture, and it cannot drive a page that has crashed. */
const inPage = (window, code) => window.evaluate(({ webContents }, code) => webContents.executeJavaScript(code), code)

const crash = (window) =>
  window.evaluate(async ({ webContents }) => {
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await loaded
  })

/** A key as the system reports it. */
async function pressWithCtrl(app, key, code) {
  const input = await app.page.context().newCDPSession(app.page)
  for (const type of ['rawKeyDown', 'keyUp'])
    await input.send('Input.dispatchKeyEvent', { type, key, code, modifiers: 2 })
}

journey('the Electron shell', {
  async 'a campaign file opens from the desktop in the instance that is running'(app) {
    await expect(app.button('New campaign')).toBeVisible()
    const second = spawnSync(process.env.TABLEWRIGHT_TEST_ELECTRON, ['--no-sandbox', ROOT, sample(app, 'gurps')], {
      env: { ...process.env, TABLEWRIGHT_DATA_DIR: app.profile.dataDir },
      timeout: 60_000,
    })
    expect(second.status).toBe(0)
    await expect(app.page.getByRole('banner')).toContainText('GURPS')
  },

  async 'the menu drives the page'(app) {
    await app.button('Open a session').click()
    await app.beside('Journal')
    await expect(app.latestEntry).toContainText('Opened session')
    await clickMenu(app, 'undo')
    await expect(app.latestEntry).toContainText('(undone)')
  },

  async 'shortcuts work on Russian and French keyboards'(app) {
    await pressWithCtrl(app, 'н', 'KeyY')
    await expect(app.latestEntry).not.toContainText('(undone)')
    await pressWithCtrl(app, '"', 'Digit3')
    await expect(app.page.locator('nav [aria-current]')).toContainText('Ledger')
  },

  async 'Ctrl+= zooms, and right-click offers Paste'(app) {
    const { electron } = app.host
    const zoomAfter = (keyCode) =>
      electron.evaluate(({ BrowserWindow }, keyCode) => {
        const [{ webContents }] = BrowserWindow.getAllWindows()
        webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers: ['control'] })
        return webContents.getZoomLevel()
      }, keyCode)
    expect([await zoomAfter('='), await zoomAfter('0')]).toEqual([0.5, 0])

    await electron.evaluate(({ Menu }) => {
      Menu.prototype.popup = function () {
        globalThis.offered = this.items.map(({ role }) => role)
      }
    })
    await app.page.getByLabel('Words in the reason').click({ button: 'right' })
    await expect.poll(() => electron.evaluate(() => globalThis.offered)).toContain('paste')
  },

  async 'a second folder is chosen in the system’s dialog, and gets a backup at once'(app) {
    await app.newCampaign('Rain City', 'GURPS')
    await app.host.electron.evaluate(({ dialog }, folder) => {
      dialog.showOpenDialog = async () => ({ filePaths: [folder] })
    }, app.dir)
    await app.go('Backups')
    await app.button('Choose a second folder').click()
    await expect(app.page.getByText('Backed up', { exact: true })).toBeVisible()
    expect(readdirSync(join(app.dir, 'Tablewright backups'), { recursive: true }).join()).toMatch(/Rain City .*\.gz/)
  },

  async 'the window comes back where it was, with the file that was double-clicked'(app) {
    await app.host.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setBounds({ x: 40, y: 60, width: 1000, height: 640 }),
    )
    await expect.poll(() => bounds(app)).toMatchObject({ width: 1000, height: 640 })
    app.profile.args.push(sample(app, 'sr4'))
    await app.restart()
    await expect.poll(() => bounds(app)).toMatchObject({ width: 1000, height: 640 })
    await expect(app.page.getByRole('banner')).toContainText('Shadowrun 4')
  },

  async 'the menu imports a campaign and characters, with no click in the page before it'(app) {
    const window = await app.host.electron.browserWindow(app.page)
    const opening = app.page.waitForEvent('filechooser')
    await expect.poll(() => inPage(window, 'navigator.userActivation.isActive'), { intervals: [200] }).toBe(false)
    await clickMenu(app, 'import')
    await (await opening).setFiles(sample(app, 'sr3'))
    await expect(app.page.getByRole('banner')).toContainText('Shadowrun 3')
    await clickMenu(app, 'import-files')
    await app.choose('Choose files', 'tests/fixtures/sr3-generator.json')
    await app.button('Import 1 character').click()
    await expect(app.latestEntry).toContainText('Zoë Ferrão')
  },

  async 'the players’ window goes to the second display, and comes back from a crash'(app) {
    const { electron } = app.host
    await electron.evaluate(({ screen }) => {
      const display = screen.getPrimaryDisplay()
      screen.getAllDisplays = () => [display, { ...display, id: display.id + 1 }]
    })
    const [window] = await Promise.all([electron.waitForEvent('window'), clickMenu(app, 'players-window')])
    await expect(window.getByRole('heading', { level: 1 })).toContainText('The Cold Store Job')
    const players = await electron.browserWindow(window)
    expect(await players.evaluate((each) => [each.getTitle(), each.isVisible()])).toEqual([
      'Tablewright: players',
      true,
    ])
    await crash(players)
    await expect.poll(() => inPage(players, 'document.body.innerText')).toContain('The Cold Store Job')
    await players.evaluate((each) => each.close())
  },

  async 'a window that crashes comes back on the same actor'(app) {
    await app.newCampaign('Duel', 'GURPS')
    await app.button('Start a fight').click()
    await app.submit('Start a fight')
    await app.press('g')
    await app.submit('Add opponents', { count: 3 })
    const first = await app.actor.getAttribute('aria-label')
    await app.press('n')
    await expect(app.actor).not.toHaveAttribute('aria-label', first)
    const actor = await app.actor.getAttribute('aria-label')

    const window = await app.host.electron.browserWindow(app.page)
    await crash(window)
    const actorNow = `document.querySelector('[aria-label="Turn order"] > [aria-current=true]')?.ariaLabel`
    await expect.poll(() => inPage(window, actorNow)).toBe(actor)
  },
})

test('the page has the Api and nothing else, and cannot leave or reach a server', async ({ app }) => {
  let requests = 0
  const server = createServer((_request, response) => response.end(String(requests++))).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  await expect(app.button('New campaign')).toBeVisible()

  const fromPage = await app.page.evaluate(async (address) => {
    const found = {
      node: [typeof globalThis.require, typeof globalThis.process],
      bridge: Object.keys(globalThis.tablewright),
      opened: window.open(address),
      fetched: await fetch(address).then(
        () => true,
        () => false,
      ),
      notifications: await Notification.requestPermission(),
      badRequest: JSON.parse(await globalThis.tablewright.send('openCampaign', '{"campaignId":7}')).ok,
    }
    location.href = address
    return found
  }, url)
  const inMain = await app.host.electron.evaluate(async ({ BrowserWindow, session }, address) => {
    const [{ webContents }, ...others] = BrowserWindow.getAllWindows()
    const { sandbox, contextIsolation, nodeIntegration } = webContents.getLastWebPreferences()
    const fetched = await session.defaultSession.fetch(address).then(
      () => true,
      () => false,
    )
    return { sandbox, contextIsolation, nodeIntegration, fetched, others: others.length, url: webContents.getURL() }
  }, url)
  server.close()

  expect(fromPage).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['send', 'onMenu', 'onFileOpened', 'onClosing'],
    opened: null,
    fetched: false,
    notifications: 'denied',
    badRequest: false,
  })
  expect(inMain).toEqual({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    fetched: false,
    others: 0,
    url: 'app://tablewright/',
  })
  expect(requests).toBe(0)
  expect(app.errors.splice(0).join()).toContain('Content Security Policy')
})

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pdfText } from '../support/pdf-text'
import { expect, journey } from './support/app'
import { seriousFaults } from './support/axe'
import { SCREENS } from './support/places'
import { ROOT } from './support/hosts'

const SECRET = 'Zarquon'
const MEMO = 'The lab on **level 9** is closed.\n\n- Badges are void\n- Ask [[Zarquon|the director]]\n\n<b>as typed</b>'

let window

async function openWindow(app) {
  const [opened] = await Promise.all([
    app.page.context().waitForEvent('page'),
    app.button('Open the players’ window').click(),
  ])
  window = opened
  window.on('pageerror', (error) => app.errors.push(error.message))
  await window.setViewportSize({ width: 1366, height: 768 })
  await expect(window.getByRole('heading', { level: 1 })).not.toHaveText('Waiting for the GM')
}

async function addHandout(app, fields) {
  await app.button('Add a handout').click()
  await expect(app.page.getByLabel('Title')).toHaveValue('New handout')
  await app.edit(fields)
  await expect(app.button(`Delete ${fields.Title}`)).toBeVisible()
}

async function startAmbush(app, count) {
  await app.button('Open a session').click()
  await app.button('Start a fight').click()
  await app.submit('Start a fight', { name: 'Loading dock' })
  await app.button('Add opponents').click()
  await app.submit('Add opponents', { name: 'Ganger', count })
  await app.button('Add opponents').click()
  await app.submit('Add opponents', { name: SECRET, count: 1, hidden: true })
}

/** Runs in the page. The picture is green, but for a magenta stripe down its middle. */
async function pasteStripedPicture() {
  const context = new OffscreenCanvas(3000, 2000).getContext('2d')
  context.fillStyle = '#080'
  context.fillRect(0, 0, 3000, 2000)
  context.fillStyle = '#f0f'
  context.fillRect(1200, 0, 600, 2000)
  const clipboardData = new DataTransfer()
  clipboardData.items.add(new File([await context.canvas.convertToBlob()], 'Zarquon.png', { type: 'image/png' }))
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
}

/** Runs in the window: the colours along the middle of the image that it was sent. */
async function coloursAcross(element) {
  const image = Object.assign(new Image(), { src: element.getAttribute('href') })
  await image.decode()
  const context = new OffscreenCanvas(image.width, 1).getContext('2d')
  context.drawImage(image, 0, -Math.floor(image.height / 2))
  const { data } = context.getImageData(0, 0, image.width, 1)
  const colourAt = (x) => (data[4 * x + 3] === 0 ? 'clear' : data[4 * x] < 64 ? 'green' : 'magenta')
  return Array.from({ length: image.width }, (_, x) => colourAt(x)).filter((each, x, all) => each !== all[x - 1])
}

journey('what the players see', {
  async 'a handout is written, given, shown and taken off the window by undo'(app) {
    await app.openSample('Shadowrun 3')
    await openWindow(app)
    await app.go('Handouts')
    await addHandout(app, { Title: 'Lab closure', From: 'Halcyon Biotech', Look: 'Corporate memo' })
    const preview = app.page.getByRole('region', { name: 'Preview' })
    await app.page.getByLabel('Text', { exact: true }).fill(MEMO)
    await expect(preview.locator('strong')).toHaveText('level 9')
    await expect(preview).toContainText('<b>as typed</b>')

    writeFileSync(join(app.dir, 'map.png'), 'not a picture')
    await app.choose('Add an image', join(app.dir, 'map.png'))
    await expect(app.page.getByRole('alert')).toContainText('map.png: An image must be')
    await app.choose('Add an image', join(ROOT, 'resources/icon.png'))
    await expect(preview.getByRole('img')).toBeVisible()
    await expect(window.getByRole('article')).toHaveCount(0)

    await app.button('Show on the players’ window').click()
    const shown = window.getByRole('article', { name: 'Lab closure' })
    await expect(shown).toContainText('Ask the director')
    await expect.poll(() => shown.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
    expect(await window.content()).not.toContain(SECRET)
    await expect(app.page.getByRole('list', { name: 'Given to' })).toContainText('All players')
    expect(await seriousFaults(app.page, { within: 'main' })).toEqual([])
    for (const look of ['plain', 'newsfeed', 'letter', 'memo']) {
      await app.edit({ Look: look })
      await expect(shown).toHaveClass(new RegExp(look))
      expect(await seriousFaults(window)).toEqual([])
    }

    await app.button('Save or print as a PDF').click()
    const pdf = await app.save('memo.pdf', () => app.button('Save', app.page.getByRole('dialog')).click())
    expect(await pdfText(readFileSync(pdf))).toContain('Ask the director')
    await app.press('Escape')

    await app.go('Table')
    await app.button('Take it down', app.region('On the players’ window')).click()
    await expect(shown).toBeHidden()
    await app.button('Undo').click()
    await expect(shown).toBeVisible()
    await app.go('Handouts')
    await app.page.getByRole('checkbox', { name: 'Dana' }).check()
    await expect(shown).toBeHidden()
    await expect(app.button('Show on the players’ window')).toBeDisabled()
  },

  async 'a player’s export opens as a campaign of its own, with their handouts alone'(app) {
    for (const [Title, player] of [
      ['A private word', 'Dana'],
      [`${SECRET}’s offer`, 'Miguel'],
    ]) {
      await addHandout(app, { Title })
      await app.page.getByRole('checkbox', { name: player }).check()
      await app.page.getByRole('button', { name: 'Give', exact: true }).click()
      await expect(app.page.getByRole('list', { name: 'Given to' })).toContainText(player)
    }
    await app.button('Export for players').click()
    await app.page.getByLabel('Whose copy').selectOption({ label: 'Dana' })
    const path = await app.save('copy.tablewright', () =>
      app.page.getByRole('button', { name: 'Export', exact: true }).click(),
    )
    expect(readFileSync(path, 'utf8')).not.toContain(SECRET)

    await app.button('All campaigns').click()
    await app.import(path)
    await expect(app.page.getByRole('banner').first()).toContainText('(Dana’s copy)')
    await expect(app.latestEntry).toContainText('A players’ copy of')
    await app.go('Handouts')
    await expect(app.button('A private word').first()).toBeVisible()
  },

  async 'the window follows a fight, leaves out the hidden, and can only receive'(app) {
    await app.openSample('GURPS')
    await startAmbush(app, 3)
    const order = window.getByRole('list', { name: 'Turn order' })
    await expect(order.getByRole('listitem', { name: 'Ganger 3' })).toContainText('Unhurt')
    await expect(order.locator('[aria-current=true]')).toHaveCount(1)

    await app.page
      .getByRole('list', { name: 'Turn order' })
      .getByRole('listitem')
      .filter({ hasNotText: 'NPC' })
      .first()
      .click()
    await app.button('Open sheet').click()
    await app.button('Roll DX').click()
    await app.submit(undefined, { dice: '2 3 4' })
    await expect(window.getByRole('list', { name: 'What happened' }).getByRole('img')).toHaveCount(3)
    expect(await seriousFaults(window)).toEqual([])
    expect(await window.content()).not.toContain(SECRET)

    const reach = await window.evaluate(async () => ({
      api: typeof globalThis.tablewright,
      bridge: Object.keys(globalThis.tablewrightPlayers ?? {}),
      databases: await indexedDB.databases(),
      stored: sessionStorage.length,
      opener: globalThis.opener,
    }))
    const bridge = app.hostName === 'electron' ? ['onMessage'] : []
    expect(reach).toEqual({ api: 'undefined', bridge, databases: [], stored: 0, opener: null })

    await app.go('Table')
    await app.row(SECRET).click()
    await app.page.getByRole('region', { name: 'Actions' }).getByRole('button', { name: 'Combatant' }).click()
    await app.page.getByRole('menuitem', { name: 'Reveal to the players' }).click()
    await expect(order.getByRole('listitem', { name: SECRET })).toBeVisible()
    await app.button('Add opponents').click()
    await app.submit('Add opponents', { name: 'Rioter', count: 24 })
    await window.reload()
    await expect(order.getByRole('listitem', { name: 'Rioter 24' })).toBeAttached()
    await app.button('All campaigns').click()
    await expect(window.getByRole('heading')).toHaveText('Waiting for the GM')
  },

  async 'the window is sent only the uncovered pixels of a floor plan’s picture'(app) {
    await app.openSample('Shadowrun 3')
    await app.go('Table')
    await app.button('Start a fight').click()
    await app.submit('Start a fight', { name: 'Yard' })
    await app.beside('Floor plan')
    const pane = app.region('Floor plan')
    await expect(pane.getByRole('button').first()).toBeVisible()
    await app.page.evaluate(pasteStripedPicture)
    await pane.getByRole('switch', { name: 'Show to the players' }).click()
    await pane.getByRole('button', { name: 'Uncover', exact: true }).click()
    const { x, y, width, height } = await pane.locator('image').boundingBox()
    for (const left of [0.1, 0.7]) {
      await app.page.mouse.move(x + left * width, y + 0.2 * height)
      await app.page.mouse.down()
      await app.page.mouse.move(x + (left + 0.2) * width, y + 0.8 * height, { steps: 2 })
      await app.page.mouse.up()
    }
    const colours = () => window.getByRole('group', { name: 'Floor plan' }).locator('image').evaluate(coloursAcross)
    await expect.poll(colours).toEqual(['green', 'clear', 'green'])
    expect(await window.content()).not.toContain(SECRET)
    expect(await seriousFaults(window)).toEqual([])
    await app.button('Undo').first().click()
    await expect.poll(colours).toEqual(['green'])
  },

  async 'one key hides every secret, mid-form and across a restart'(app) {
    const everything = () =>
      app.page.evaluate(
        () =>
          document.documentElement.outerHTML +
          [...document.querySelectorAll('input, textarea')].map(({ value }) => value),
      )
    await app.openSample('Shadowrun 4')
    await app.go('Notes')
    await app.button('Add a person').click()
    await expect(app.page.getByLabel('Title')).toHaveValue('New person')
    await app.edit({ Title: `${SECRET} the mole` })
    await app.go('Handouts')
    await addHandout(app, { Title: `${SECRET}’s confession` })
    await app.go('Table')
    await startAmbush(app, 2)
    await app.press('Control+z')
    await app.press('Control+Shift+z')
    await expect(app.page.getByRole('status')).toContainText(SECRET)
    await app.press('o')
    await app.form('Note').getByLabel('Note', { exact: true }).fill(`${SECRET} saw them`)

    await app.press('F9')
    await expect(app.row('Ganger 1')).toBeVisible()
    expect(await everything()).not.toContain(SECRET)
    await app.press('F9')
    await expect(app.form('Note').getByLabel('Note', { exact: true })).toHaveValue(`${SECRET} saw them`)
    await app.press('Control+k')
    await app.page.getByRole('combobox', { name: 'Find' }).fill(SECRET)
    await expect(app.page.getByRole('option').first()).toContainText(SECRET)
    await app.press('F9')
    await expect(app.button('Secrets hidden')).toBeVisible()
    expect(await everything()).not.toContain(SECRET)

    await app.restart()
    await expect(app.row('Ganger 1')).toBeVisible()
    await app.press('Control+z')
    for (const name of SCREENS) {
      await app.go(name)
      await expect(app.page.getByRole('main').getByRole('heading').first()).toBeVisible()
      expect(await everything(), name).not.toContain(SECRET)
    }
    expect(await seriousFaults(app.page)).toEqual([])
    await app.press('Control+k')
    await app.page.getByRole('combobox', { name: 'Find' }).fill('Zarq')
    await expect(app.page.getByText('Nothing matches.')).toBeVisible()
    await app.press('F9')
    await app.go('Table')
    await expect(app.row(SECRET)).toBeVisible()
  },
})

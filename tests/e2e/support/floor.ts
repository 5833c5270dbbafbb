/** The floor plan beside the Table. Points are in the plan's units. */
export function floorOf(app) {
  const { page } = app
  const pane = app.region('Floor plan')
  const pixelAt = (point) =>
    pane.locator('[aria-label=Tokens] > g').evaluate((layer, [x, y]) => {
      const pixel = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM())
      return [pixel.x, pixel.y]
    }, point)
  const token = (name) => pane.getByRole('group', { name: 'Tokens' }).getByRole('button', { name })

  return {
    pane,
    token,
    lastResult: app.region('Last result'),
    tool: (name) => pane.getByRole('group', { name: 'Tools' }).getByRole('button', { name, exact: true }).click(),
    async placeOf(name) {
      const transform = await token(name).locator('.token').getAttribute('transform')
      return transform
        .match(/[\d.]+/g)
        .slice(0, 2)
        .map(Number)
    },
    async click(point) {
      await app.settled()
      await page.mouse.click(...(await pixelAt(point)))
      await app.settled()
    },
    /** `beforeLettingGo` runs while the button is still down. */
    async drag([first, ...rest], beforeLettingGo) {
      await app.settled()
      await page.mouse.move(...(await pixelAt(first)))
      await page.mouse.down()
      for (const point of rest) await page.mouse.move(...(await pixelAt(point)), { steps: 2 })
      await beforeLettingGo?.()
      await page.mouse.up()
      await app.settled()
    },
  }
}

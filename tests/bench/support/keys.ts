/** Runs in the page: undoes and redoes in turn, timing each key until the screen says that it is done. */
function pressKeys() {
  const keys = (window.benchKeys = { times: [], shares: new Set(), isStopped: false })
  const said = (word) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('.notices').textContent.includes(word)) return
        observer.disconnect()
        resolve()
      })
      observer.observe(document.querySelector('.notices'), { subtree: true, childList: true })
    })
  keys.done = (async () => {
    while (!keys.isStopped)
      for (const [key, word] of Object.entries({ z: 'Undone', y: 'Redone' })) {
        // Timed from when the key was due, so that a page too busy to take it counts too.
        const due = performance.now() + 100
        await new Promise((resolve) => setTimeout(resolve, 100))
        const shown = said(word)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true, bubbles: true }))
        await shown
        keys.times.push(performance.now() - due)
        keys.shares.add(document.querySelector('.file-progress progress')?.value)
      }
  })()
}

export async function withKeys(page, work) {
  await page.evaluate(pressKeys)
  const start = performance.now()
  await work()
  const seconds = (performance.now() - start) / 1000
  const { times, steps } = await page.evaluate(async () => {
    window.benchKeys.isStopped = true
    await window.benchKeys.done
    return { times: window.benchKeys.times, steps: [...window.benchKeys.shares].filter(Boolean).length }
  })
  return { seconds, times, steps }
}

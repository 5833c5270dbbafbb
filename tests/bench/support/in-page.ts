/**
 * Runs in the page. Gives it `timed(act)`: the milliseconds from a key, click or input to the last change that it makes
 * to the DOM, which is the one after which nothing has changed for `quietMs`.
 */
export function installTimer() {
  const acts = {
    press: ({ key, ctrlKey, shiftKey }) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', {
          key,
          code: `Key${key.toUpperCase()}`,
          ctrlKey,
          shiftKey,
          bubbles: true,
          cancelable: true,
        }),
      ),
    drop: () => document.activeElement.dispatchEvent(new PointerEvent('pointerup', { bubbles: true })),
    go: ({ screen }) =>
      [...document.querySelectorAll('nav button')].find((each) => each.textContent.trim() === screen).click(),
    type({ text }) {
      document.activeElement.value = text
      document.activeElement.dispatchEvent(new Event('input', { bubbles: true }))
    },
  }
  const isFading = ({ target, addedNodes }) => target.matches?.('.notices') && addedNodes.length === 0
  window.timed = ({ act, quietMs, mayDoNothing, ...how }) =>
    new Promise((resolve, reject) => {
      const giveUp = () => {
        observer.disconnect()
        if (mayDoNothing) resolve(0)
        else reject(new Error(`Nothing followed ${JSON.stringify(how)}.`))
      }
      let timer = setTimeout(giveUp, mayDoNothing ? quietMs : 20_000)
      const observer = new MutationObserver((changes) => {
        if (changes.every(isFading)) return
        const elapsed = performance.now() - start
        clearTimeout(timer)
        timer = setTimeout(() => {
          observer.disconnect()
          resolve(elapsed)
        }, quietMs)
      })
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
      const start = performance.now()
      acts[act](how)
    })
}

export function timed(page, how) {
  return page.evaluate((each) => window.timed(each), { quietMs: 80, ...how })
}

export const press = (page, key, more) => timed(page, { act: 'press', key, ...more })

import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import { db } from '../db/database'

const SAVE_WITHIN_MS = 250

/** What the GM has typed and not yet committed. It survives a restart, and is not part of the campaign. */
export const useDrafts = defineStore('drafts', () => {
  const values = shallowReactive(new Map<string, unknown>())
  const unsaved = new Set<string>()
  let campaignId = ''

  async function flush(): Promise<void> {
    const writes = [...unsaved].map((key) =>
      values.has(key)
        ? db.drafts.put({ campaignId, key, value: values.get(key) })
        : db.drafts.delete([campaignId, key]),
    )
    unsaved.clear()
    // The campaign's store says when the database cannot be written.
    await Promise.allSettled(writes)
  }

  async function load(id: string): Promise<void> {
    await flush()
    const rows = await db.drafts
      .where({ campaignId: id })
      .toArray()
      .catch(() => [])
    campaignId = id
    values.clear()
    for (const { key, value } of rows) values.set(key, value)
  }

  function set(key: string, value: unknown): void {
    values.set(key, value)
    if (unsaved.size === 0) setTimeout(flush, SAVE_WITHIN_MS)
    unsaved.add(key)
  }

  /** Stored as soon as the screen has changed: a draft that outlived its commit would be committed twice. */
  function remove(key: string): void {
    if (!values.delete(key)) return
    unsaved.add(key)
    setTimeout(flush)
  }

  return { values, load, set, remove }
})

import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

const FADE_AFTER_MS = 4000

export interface Notice {
  text: string
  tone: 'plain' | 'error'
  action?: { label: string; run(): unknown }
}

/** Messages that belong to no one field. An error stays until it is dismissed or the next action succeeds. */
export const useNotices = defineStore('notices', () => {
  const list = shallowRef<Notice[]>([])

  function dismiss(notice: Notice): void {
    list.value = list.value.filter((each) => each !== notice)
  }

  function tell(text: string): void {
    const notice: Notice = { text, tone: 'plain' }
    list.value = [...list.value.filter(({ tone }) => tone !== 'plain'), notice]
    setTimeout(() => dismiss(notice), FADE_AFTER_MS)
  }

  function fail(text: string, action?: Notice['action']): void {
    list.value = [...list.value.filter((each) => each.text !== text), { text, tone: 'error', action }]
  }

  function clearErrors(): void {
    if (list.value.some(({ tone }) => tone === 'error')) list.value = list.value.filter(({ tone }) => tone !== 'error')
  }

  return { list, tell, fail, dismiss, clearErrors }
})

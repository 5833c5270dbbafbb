import { defineStore } from 'pinia'
import { computed, markRaw } from 'vue'
import type { DocumentRequest } from '@shared/api'
import { api, bridge } from '../../host'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useFiles } from '../../stores/files'
import { useNotices } from '../../stores/notices'
import { useTask } from '../../stores/use-task'

function showIn(tab: Window, base64: string): void {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))
  tab.location.href = URL.createObjectURL(new Blob([bytes], { type: 'application/pdf' }))
}

/** Saves and prints documents on the paper that the GM prefers. The work goes on if they move to another screen. */
export const usePrinter = defineStore('printer', () => {
  const app = useApp()
  const campaign = useCampaign()
  const files = useFiles()
  const notices = useNotices()
  const task = useTask()

  function save(document: DocumentRequest): Promise<void> {
    return files.save(async (campaignId) => {
      const { paper } = app.preferences
      const result = await task.run((taskId) => api.saveDocument({ campaignId, document, paper, taskId }))
      if (!result.ok) return result.error.code === 'cancelled' ? { ok: true, value: { cancelled: true } } : result
      for (const warning of result.value.warnings) notices.fail(warning)
      return { ok: true, value: result.value.outcome }
    })
  }

  async function print(document: DocumentRequest): Promise<void> {
    // A browser opens a tab only while the click is fresh, so it comes before the PDF.
    const tab = bridge ? null : window.open()
    if (!bridge && !tab) return notices.fail('The browser would not open a tab. Allow pop-ups here, or save the PDF.')
    const head = await campaign.enqueue(async () => campaign.head)
    if (!head) return tab?.close()
    const order = { campaignId: head.campaignId, document, paper: app.preferences.paper }
    const result = await task.run((taskId) => api.printDocument({ ...order, taskId }))
    if (!result.ok) {
      if (result.error.code !== 'cancelled') notices.fail(result.error.message)
      return tab?.close()
    }
    for (const warning of result.value.warnings) notices.fail(warning)
    if (tab && result.value.base64) showIn(tab, result.value.base64)
    else notices.tell('Opened in your PDF viewer. Print it from there.')
  }

  // Raw, so that the store leaves the task's ref wrapped, as TaskProgress expects.
  return { task: markRaw(task), isBusy: computed(() => files.isSaving || task.progress.value !== null), save, print }
})

import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { CAMPAIGN_EXTENSION, MAX_FILE_MEGABYTES, type OnDuplicate, type SaveOutcome } from '@shared/api'
import type { Result } from '@shared/result'
import { api } from '../host'
import { base64Of, download, pickFiles } from '../ui/local-files'
import { useApp } from './app'
import { useCampaign } from './campaign'
import { useNotices } from './notices'

/** Moves campaigns and documents between the app and files. */
export const useFiles = defineStore('files', () => {
  const app = useApp()
  const campaign = useCampaign()
  const notices = useNotices()
  /** A file whose campaign is already here, waiting for the GM's answer. */
  const duplicate = shallowRef<{ name: string; file: File } | null>(null)
  const isSaving = ref(false)

  async function importFile(file: File, onDuplicate: OnDuplicate = 'ask'): Promise<void> {
    duplicate.value = null
    notices.clearErrors()
    if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) return notices.fail(`${file.name} is over ${MAX_FILE_MEGABYTES} MB.`)
    const base64 = await base64Of(file).catch(() => null)
    if (base64 === null) return notices.fail(`${file.name} could not be read.`)
    const result = await campaign.enqueue(() => api.importCampaign({ fileName: file.name, base64, onDuplicate }))
    if (!result.ok) notices.fail(`${result.error.message} Nothing was changed.`)
    else if ('duplicate' in result.value) duplicate.value = { name: result.value.duplicate.name, file }
    else await app.open(result.value.imported.campaignId)
  }

  async function save(make: (campaignId: string) => Promise<Result<SaveOutcome>>): Promise<void> {
    // Leaving a field journals its text, and the file must have that too.
    if (document.activeElement?.matches('input, textarea')) (document.activeElement as HTMLElement).blur()
    const head = await campaign.enqueue(async () => campaign.head)
    if (!head || isSaving.value) return
    isSaving.value = true
    const result = await make(head.campaignId)
    isSaving.value = false
    if (!result.ok) notices.fail(result.error.message)
    else if ('download' in result.value) download(result.value.download)
    else if ('savedAs' in result.value) notices.tell(`Saved ${result.value.savedAs}`)
  }

  return {
    duplicate,
    isSaving,
    importFile,
    save,
    pickAndImport: () => pickFiles(`.${CAMPAIGN_EXTENSION},.json`, ([file]) => void importFile(file)),
    exportCampaign: () => save((campaignId) => api.exportCampaign({ campaignId })),
  }
})

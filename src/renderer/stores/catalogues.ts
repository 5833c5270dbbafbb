import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Catalogue, CatalogueChange, FoundWare } from '@shared/api/catalogues'
import type { Result } from '@shared/model/result'
import { api } from '../host'
import { useCampaign } from './campaign'
import { useNotices } from './notices'

/** The catalogues of the open campaign's game. They are in no journal, so they have an undo of their own. */
export const useCatalogues = defineStore('catalogues', () => {
  const campaign = useCampaign()
  const notices = useNotices()
  /** Counts the changes, for whatever lists them. */
  const version = ref(0)

  async function undo({ number }: CatalogueChange, system = campaign.settings.system): Promise<void> {
    const reply = await api.undoCatalogues({ system, number })
    if (!reply.ok) notices.fail(reply.error.message)
    version.value++
  }

  async function change(add: Catalogue[], remove: string[], summary: string): Promise<Result<CatalogueChange>> {
    const { system } = campaign.settings
    const reply = await api.changeCatalogues({ system, add, remove, summary })
    if (reply.ok) notices.tell(summary, { label: 'Undo', run: () => undo(reply.value, system) })
    version.value++
    return reply
  }

  async function search(words: string, kinds?: string[]): Promise<FoundWare[]> {
    const campaignId = campaign.head?.campaignId
    const reply = campaignId ? await api.searchLibrary({ campaignId, words: words.slice(0, 1000), kinds }) : null
    if (reply?.ok === false) notices.fail(reply.error.message)
    return reply?.ok ? reply.value : []
  }

  return { version, change, undo, search }
})

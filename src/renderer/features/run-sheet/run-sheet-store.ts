import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { inOrder } from '@shared/model/lookups'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { titleIn, useNavigation } from '../../stores/navigation'

export const PANES = { plan: 'Plan', floor: 'Floor plan', journal: 'Journal' }
export type Pane = keyof typeof PANES

/** What a link has opened over the plan. A contact's id is their `contactKey`. */
export interface Page {
  kind: 'note' | 'character' | 'contact' | 'handout' | 'host'
  id: string
}

/** What stands beside play on the Table. */
export const useRunSheet = defineStore('run-sheet', () => {
  const app = useApp()
  const campaign = useCampaign()
  const navigation = useNavigation()
  const chosen = ref<Pane | null>(null)
  const pages = ref<Page[]>([])
  const closingId = ref<string | null>(null)

  /** The open session, or else the one that opens next. */
  const session = computed(
    () => campaign.session ?? inOrder(campaign.records.sessions, ({ state }) => state === 'planned')[0] ?? null,
  )
  /** The session that is being closed, or just was. */
  const closing = computed(() => {
    const own = campaign.records.sessions[closingId.value ?? '']
    return own && own.state !== 'planned' ? own : null
  })
  /** Until the GM chooses: a fight's floor plan or else the journal, and the plan between fights. */
  const pane = computed((): Pane => {
    if (chosen.value) return chosen.value
    if (campaign.encounter) return campaign.encounter.floor ? 'floor' : 'journal'
    return session.value?.plan ? 'plan' : 'journal'
  })

  watch(
    () => campaign.encounter?.id,
    () => closing.value || (chosen.value = null),
  )
  watch(
    () => campaign.session?.id,
    (id) => id && id !== closingId.value && (closingId.value = null),
  )
  watch(
    () => campaign.head?.logId,
    () => ([chosen.value, pages.value, closingId.value] = [null, [], null]),
  )

  function bringUp(wanted: Pane = 'plan'): void {
    chosen.value = wanted
    if (!app.showsJournal) void app.toggleJournal()
  }

  function open(page: Page): void {
    pages.value = [...pages.value.filter(({ id }) => id !== page.id), page]
    bringUp()
  }

  async function follow(target: string, folder: string): Promise<void> {
    const cue = navigation.cueOf(target)
    if (cue && cue.folder !== 'Fights') return open({ kind: cue.folder === 'Hosts' ? 'host' : 'handout', id: cue.id })
    if (cue) return
    if (target.startsWith('#')) return void (navigation.anchor = target.slice(1))
    const found = navigation.links.find(target, folder)
    const id = found?.item.id ?? (await navigation.addNote(titleIn(target), 'other'))
    const isPerson = found?.item.screen === 'characters'
    navigation.anchor = isPerson ? '' : (found?.anchor ?? '')
    if (id) open({ kind: isPerson ? (found.item.ownerId ? 'contact' : 'character') : 'note', id })
  }

  function startClosing(): void {
    closingId.value = campaign.session?.id ?? null
    pages.value = []
    navigation.go('table')
    bringUp()
  }

  return {
    pane,
    session,
    closing,
    page: computed(() => pages.value.at(-1) ?? null),
    choose: (each: Pane) => (chosen.value = each),
    back: () => pages.value.pop(),
    bringUp,
    follow,
    startClosing,
    stopClosing: () => (closingId.value = null),
  }
})

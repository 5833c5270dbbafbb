import { useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import type { Command } from '@shared/commands'
import { DEFAULT_PREFERENCES, type Preferences } from '@shared/preferences'
import { messageOf, unwrap } from '@shared/result'
import { plural } from '@shared/text'
import { openDatabase, type CampaignRow } from '../db/database'
import { readAhead } from '../db/read-ahead'
import { api, bridge } from '../host'
import { startingUp } from '../wake-main'
import { useCampaign } from './campaign'
import { useCampaignList } from './campaign-list'
import { useDrafts } from './drafts'
import { useNotices } from './notices'
import { readCampaign, type ReadCampaign } from './read-campaign'

export type Screen =
  | 'table'
  | 'characters'
  | 'ledger'
  | 'pre-rolls'
  | 'sessions'
  | 'notes'
  | 'handouts'
  | 'print'
  | 'rules'
  | 'lab'
  | 'tools'
  | 'backups'

/** Text left in a field, with the command that leaving the field would have run. */
export interface TextDraft {
  text: string
  command: Command
}
export const TEXT_DRAFT_PREFIX = 'text:'

const NEWS_EVERY_MS = 3000
const LULL_MS = 1000

/** Resolves once this tab is the only one with the app open, and keeps it so. */
function becomeOnlyTab(onWait: () => void): Promise<void> {
  const waiting = setTimeout(onWait, 500)
  return new Promise((granted) => {
    void navigator.locks.request('tablewright', () => {
      clearTimeout(waiting)
      granted()
      return new Promise(() => {})
    })
  })
}

/** Start-up, preferences, and which campaign and screen are showing. */
export const useApp = defineStore('app', () => {
  const campaign = useCampaign()
  const list = useCampaignList()
  const drafts = useDrafts()
  const notices = useNotices()
  const view = ref<'starting' | 'campaigns' | 'campaign'>('starting')
  /** The screen is built but kept from sight, so that it is laid out once, with the Table in it. */
  const isAwaitingTable = ref(false)
  /** Why start-up has gone no further. */
  const obstacle = ref<string | null>(null)
  const screen = ref<Screen>('table')
  /** The character whose sheet is showing. */
  const sheetId = ref<string | null>(null)
  const isCreating = ref(false)
  const preferences = shallowRef<Preferences>(DEFAULT_PREFERENCES)

  /** A narrow or zoomed window has no room to keep the journal open, so there it is called up over the screen. */
  const isNarrow = useMediaQuery('(max-width: 1180px)')
  const isPeeking = ref(false)
  const showsJournal = computed(() => (isNarrow.value ? isPeeking.value : preferences.value.journalOpen))

  watchEffect(() => (document.documentElement.dataset.theme = preferences.value.theme))

  async function prefer(changes: Partial<Preferences>): Promise<void> {
    preferences.value = { ...preferences.value, ...changes }
    const result = await api.setPreferences(changes)
    if (!result.ok) notices.fail(result.error.message)
  }

  async function showNews(): Promise<void> {
    const news = await api.storageNews({})
    if (news.ok) for (const text of news.value) notices.fail(text)
  }

  async function commitLeftoverText(): Promise<void> {
    for (const [key, draft] of [...drafts.values]) {
      if (key.startsWith(TEXT_DRAFT_PREFIX) && (await campaign.runNow((draft as TextDraft).command)).ok)
        drafts.remove(key)
    }
  }

  /** Ten years' ledger takes a while to cross to main, and should not wait for the first key that needs it. */
  function sendLedgerAtLull(): void {
    const { head } = campaign
    setTimeout(() => {
      if (campaign.head === head) void campaign.ask({ name: 'balanceHistory', input: {} })
      else sendLedgerAtLull()
    }, LULL_MS)
  }

  async function open(campaignId: string, firstScreen: Screen = 'table', read?: ReadCampaign): Promise<void> {
    const askTable = (): false | Promise<unknown> =>
      firstScreen === 'table' && campaign.ask({ name: 'tableScreen', input: { pickedId: null } })
    view.value = 'starting'
    try {
      await campaign.enqueue(async () => {
        const loadingDrafts = drafts.load(campaignId)
        await campaign.load(campaignId, read)
        // Main works out the Table while the page builds what is around it.
        void askTable()
        await loadingDrafts
        await commitLeftoverText()
      })
      const table = askTable()
      const game = campaign.settings.system
      if (preferences.value.campaignId !== campaignId || preferences.value.game !== game)
        await prefer({ campaignId, game })
      screen.value = firstScreen
      view.value = 'campaign'
      isAwaitingTable.value = !!table
      await table
      isAwaitingTable.value = false
      sendLedgerAtLull()
    } catch (error) {
      notices.fail(messageOf(error))
      await showCampaigns()
    }
    await showNews()
  }

  async function showCampaigns(): Promise<void> {
    await list.refresh()
    view.value = 'campaigns'
  }

  /**
   * The campaign that was open is nearly always the one played last, so that is read while main is still loading and
   * cannot say. Returns how many entries the database lacked.
   */
  async function openLast(): Promise<number> {
    const played = await readAhead()
    const reading = played && readCampaign(played.campaignId, played).catch(() => undefined)
    preferences.value = unwrap(await startingUp).preferences
    const read = await reading
    const isLast = ({ campaignId }: CampaignRow): boolean => campaignId === preferences.value.campaignId
    if (read && isLast(read.row)) {
      await open(read.row.campaignId, 'table', read)
      return read.lacked
    }
    const lacked = Math.max(read?.lacked ?? 0, await list.refresh())
    const last = list.campaigns.find(isLast)
    if (last) await open(last.campaignId)
    else view.value = 'campaigns'
    return lacked
  }

  async function start(): Promise<void> {
    try {
      if (!bridge)
        await becomeOnlyTab(
          () => (obstacle.value = 'Tablewright is open in another tab. Close that one to carry on here.'),
        )
      obstacle.value = null
      await openDatabase()
      const lacked = await openLast()
      if (lacked === Infinity)
        notices.tell('The database was missing or out of date, and has been rebuilt from the log.')
      else if (lacked > 0)
        notices.tell(`The database was ${plural(lacked, 'action')} behind the log, and has caught up.`)
      setInterval(showNews, NEWS_EVERY_MS)
    } catch (error) {
      obstacle.value = messageOf(error)
    }
  }

  function showSheet(id: string | null): void {
    sheetId.value = id
    screen.value = 'characters'
  }

  return {
    view,
    isAwaitingTable,
    obstacle,
    screen,
    sheetId,
    isCreating,
    preferences,
    start,
    open,
    showCampaigns,
    showSheet,
    prefer,
    switchTheme: () => prefer({ theme: preferences.value.theme === 'dark' ? 'light' : 'dark' }),
    isNarrow,
    showsJournal,
    toggleJournal: () =>
      isNarrow.value ? (isPeeking.value = !isPeeking.value) : prefer({ journalOpen: !preferences.value.journalOpen }),
  }
})

import { defineStore } from 'pinia'
import { ref, shallowRef, watchEffect } from 'vue'
import type { Command } from '@shared/commands'
import { DEFAULT_PREFERENCES, type Preferences } from '@shared/preferences'
import { messageOf, unwrap } from '@shared/result'
import type { GameInfo } from '@shared/views'
import { db, openDatabase, type CampaignRow } from '../db/database'
import { api } from '../host'
import { catchUp, useCampaign } from './campaign'
import { useDrafts } from './drafts'
import { useNotices } from './notices'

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
  | 'tools'
  | 'backups'

/** Text left in a field, with the command that leaving the field would have run. */
export interface TextDraft {
  text: string
  command: Command
}
export const TEXT_DRAFT_PREFIX = 'text:'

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
  const drafts = useDrafts()
  const notices = useNotices()
  const view = ref<'starting' | 'campaigns' | 'campaign'>('starting')
  /** Why start-up has gone no further. */
  const obstacle = ref<string | null>(null)
  const screen = ref<Screen>('table')
  /** The character whose sheet is showing. */
  const sheetId = ref<string | null>(null)
  const isCreating = ref(false)
  const games = shallowRef<GameInfo[]>([])
  const ruleNames = shallowRef<Record<string, string>>({})
  const preferences = shallowRef<Preferences>(DEFAULT_PREFERENCES)
  const campaigns = shallowRef<CampaignRow[]>([])

  watchEffect(() => (document.documentElement.dataset.theme = preferences.value.theme))

  async function prefer(changes: Partial<Preferences>): Promise<void> {
    preferences.value = { ...preferences.value, ...changes }
    const result = await api.setPreferences(changes)
    if (!result.ok) notices.fail(result.error.message)
  }

  /** The logs say which campaigns there are. Any that the database lacks or trails are brought up to date. */
  async function refreshList(): Promise<void> {
    const { heads, problems } = unwrap(await api.listCampaigns({}))
    const rows: CampaignRow[] = []
    for (const { campaignId, logId, seq } of heads) {
      const known = await db.campaigns.get(campaignId)
      if (known?.logId !== logId || known.seq !== seq)
        await catchUp(campaignId).catch((error) => problems.push(messageOf(error)))
      const row = await db.campaigns.get(campaignId)
      if (row) rows.push(row)
    }
    campaigns.value = rows.sort((a, b) => b.playedAt.localeCompare(a.playedAt))
    for (const problem of problems) notices.fail(problem)
  }

  async function commitLeftoverText(): Promise<void> {
    for (const [key, draft] of [...drafts.values]) {
      if (key.startsWith(TEXT_DRAFT_PREFIX) && (await campaign.runNow((draft as TextDraft).command)).ok)
        drafts.remove(key)
    }
  }

  async function open(campaignId: string): Promise<void> {
    view.value = 'starting'
    try {
      await campaign.enqueue(async () => {
        await campaign.load(campaignId)
        await drafts.load(campaignId)
        await commitLeftoverText()
      })
      if (preferences.value.campaignId !== campaignId) await prefer({ campaignId })
      screen.value = 'table'
      view.value = 'campaign'
    } catch (error) {
      notices.fail(messageOf(error))
      view.value = 'campaigns'
    }
  }

  async function showCampaigns(): Promise<void> {
    await campaign.enqueue(refreshList)
    view.value = 'campaigns'
  }

  async function start(): Promise<void> {
    try {
      await becomeOnlyTab(
        () => (obstacle.value = 'Tablewright is open in another tab. Close that one to carry on here.'),
      )
      obstacle.value = null
      const startup = unwrap(await api.startup({}))
      games.value = startup.games
      ruleNames.value = startup.ruleNames
      preferences.value = startup.preferences
      await openDatabase()
      await refreshList()
      const last = campaigns.value.find(({ campaignId }) => campaignId === preferences.value.campaignId)
      if (last) await open(last.campaignId)
      else view.value = 'campaigns'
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
    obstacle,
    screen,
    sheetId,
    isCreating,
    games,
    ruleNames,
    preferences,
    campaigns,
    start,
    open,
    showCampaigns,
    showSheet,
    prefer,
    switchTheme: () => prefer({ theme: preferences.value.theme === 'dark' ? 'light' : 'dark' }),
    toggleJournal: () => prefer({ journalOpen: !preferences.value.journalOpen }),
    gameName: (id: string) => games.value.find((game) => game.id === id)?.name ?? id,
  }
})

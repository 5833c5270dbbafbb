import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useDebounceFn } from '@vueuse/core'
import type { PlayerTable } from '@shared/api/player-views'
import { api } from '../../host'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useNavigation } from '../../stores/navigation'
import { useNotices } from '../../stores/notices'
import { useShownPicture } from './use-shown-picture'

/** The GM's own screen is answered first, and a burst of keys costs one projection. */
const QUIET_MS = 300
const LONGEST_WAIT_MS = 1500

/** The players' window, and the switch that hides secrets on the GM's own screen. */
export const usePlayers = defineStore('players', () => {
  const app = useApp()
  const campaign = useCampaign()
  const navigation = useNavigation()
  const notices = useNotices()
  const secretsHidden = computed(() => app.preferences.secretsHidden)
  const isExporting = ref(false)
  /** Kept up to date only while someone is looking. */
  const table = shallowRef<PlayerTable | null>(null)
  const isWatched = ref(false)
  const shownPicture = useShownPicture(() => app.view === 'campaign' && (isWatched.value || secretsHidden.value))
  let asked = 0

  async function project(): Promise<void> {
    const { head } = campaign
    const turn = ++asked
    if (app.view !== 'campaign' || !head) return void (await api.clearPlayersTable({}))
    // The picture goes with the table, so that the plan does not blink when more of it is uncovered.
    const picture = await shownPicture.unsent()
    if (turn !== asked) return
    const reply = await api.showPlayersTable({ campaignId: head.campaignId, ...(picture && { picture }) })
    if (picture && reply.ok) shownPicture.sent.value = picture
    if (turn !== asked) return
    if (reply.ok) table.value = reply.value
    else notices.fail(`The players’ view could not be updated. ${reply.error.message}`)
  }

  const projectSoon = useDebounceFn(project, QUIET_MS, { maxWait: LONGEST_WAIT_MS })

  watch([() => campaign.head, () => app.view, shownPicture.source], () => {
    if (secretsHidden.value) void project()
    else if (isWatched.value) void projectSoon()
    if (!secretsHidden.value || app.view !== 'campaign') table.value = null
  })

  void api.playersAreWatching({}).then((reply) => {
    isWatched.value ||= reply.ok && reply.value
    if (isWatched.value) void projectSoon()
  })

  function toggleSecrets(): void {
    // What was typed into Find, and what it found, may be secret.
    navigation.overlay = null
    void app.prefer({ secretsHidden: !secretsHidden.value })
    if (secretsHidden.value) void project()
  }

  async function openWindow(): Promise<void> {
    const reply = await api.openPlayersWindow({})
    if (!reply.ok) return notices.fail(reply.error.message)
    isWatched.value = true
    // With no opener, the new window has no way back to this one.
    if (reply.value.url) window.open(reply.value.url, '_blank', 'noopener,popup,width=1280,height=720')
    await project()
  }

  return { secretsHidden, isExporting, table, floorPicture: shownPicture.url, toggleSecrets, openWindow }
})

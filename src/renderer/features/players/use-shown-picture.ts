import { computed, shallowRef, type Ref } from 'vue'
import type { CutPicture } from '@shared/api/players'
import { pictureKeyOf, shownOf } from '@shared/floor/shown'
import { useCampaign } from '../../stores/campaign'
import { useImages } from '../../stores/images'
import { useNotices } from '../../stores/notices'
import { cutPicture } from './cut-picture'

interface ShownPicture {
  /** The whole picture, once it has arrived. */
  source: Readonly<Ref<string | undefined>>
  /** What main was last given, and the same as a data URL. */
  sent: Ref<CutPicture | null>
  url: Readonly<Ref<string | undefined>>
  /** What main needs now and lacks. */
  unsent(): Promise<CutPicture | null>
}

/** Main cannot read a picture, so this page cuts out what the players may have of the floor plan's. */
export function useShownPicture(isWanted: () => boolean): ShownPicture {
  const campaign = useCampaign()
  const images = useImages()
  const notices = useNotices()
  const sent = shallowRef<CutPicture | null>(null)
  const shown = computed(() => (isWanted() ? shownOf(campaign.records) : null))
  const source = computed(() => (shown.value?.plan.picture ? images.urlOf(shown.value.plan.picture) : undefined))
  let latest: { key: string; cut: Promise<CutPicture | null> } | null = null

  async function unsent(): Promise<CutPicture | null> {
    if (!shown.value || !source.value) return null
    const [key, { name }] = [pictureKeyOf(shown.value), shown.value.plan]
    if (latest?.key !== key) {
      const failed = (): null => (notices.fail(`The picture of ${name} could not be shown to the players.`), null)
      latest = { key, cut: cutPicture(source.value, shown.value).then((base64) => ({ key, base64 }), failed) }
    }
    const picture = await latest.cut
    return picture === sent.value ? null : picture
  }

  const url = computed(() => (sent.value ? `data:image/webp;base64,${sent.value.base64}` : undefined))
  return { source, sent, url, unsent }
}

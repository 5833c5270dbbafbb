import { MAX_PLAN_SIDE } from '@shared/model/floor-plans'
import type { Encounter } from '@shared/model/records'
import { useCampaign } from '../../stores/campaign'
import { useImages } from '../../stores/images'
import { useNotices } from '../../stores/notices'

const BLANK = { width: 20, height: 20, picture: null }
/** The shorter side of a picture, until the GM sets its scale. */
const FIRST_SIDE = 20

interface NewPlan {
  blank(fight: Encounter): Promise<void>
  fromPicture(fight: Encounter, file: File): Promise<void>
}

/** A new plan is named after its fight, since a file's name may give the game away. */
export function useNewPlan(): NewPlan {
  const campaign = useCampaign()
  const images = useImages()
  const notices = useNotices()

  async function create(
    fight: Encounter,
    made: { width: number; height: number; picture: string | null },
  ): Promise<void> {
    await campaign.act({
      name: 'plan.create',
      input: { name: fight.name, ...made, walls: [], encounterId: fight.id },
    })
  }

  async function fromPicture(fight: Encounter, file: File): Promise<void> {
    notices.clearErrors()
    const picture = await images.storeFile(file)
    if (!picture) return
    const bitmap = await createImageBitmap(file).catch(() => null)
    if (!bitmap) return notices.fail(`${file.name} is damaged, and cannot be shown.`)
    const { width, height } = bitmap
    bitmap.close()
    const scale = Math.min(FIRST_SIDE / Math.min(width, height), MAX_PLAN_SIDE / Math.max(width, height))
    const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale * 1000) / 1000)
    await create(fight, { width: side(width), height: side(height), picture })
  }

  return { blank: (fight) => create(fight, BLANK), fromPicture }
}

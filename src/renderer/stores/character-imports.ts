import { defineStore } from 'pinia'
import { ref, shallowRef, triggerRef } from 'vue'
import { MAX_CHARACTER_MEGABYTES, type CharacterFile, type ReadCharacter } from '@shared/character-import'
import { inOrder } from '@shared/lookups'
import type { Character } from '@shared/records'
import { sameName } from '@shared/text'
import { api } from '../host'
import { base64Of, pickFiles } from '../ui/local-files'
import { useApp } from './app'
import { useCampaign } from './campaign'
import { useImages } from './images'

/** `as` is the role of a new character, the id of the one to update, or `skip`. */
export interface PendingImport {
  fileName: string
  file: CharacterFile
  as: string
}

/** Character files on their way in: read, previewed, then imported as one step. */
export const useCharacterImports = defineStore('character-imports', () => {
  const app = useApp()
  const campaign = useCampaign()
  const images = useImages()
  const pending = shallowRef<PendingImport[]>([])
  const refused = shallowRef<string[]>([])
  const state = ref<'closed' | 'busy' | 'ready'>('closed')
  const error = ref<string | null>(null)

  function cast(): Character[] {
    return inOrder(campaign.records.characters).filter(({ extraIn }) => extraIn === null)
  }

  async function readOne(file: File): Promise<ReadCharacter> {
    const refusal = (why: string): ReadCharacter => ({
      ok: false,
      error: { code: 'invalid', message: `${file.name} ${why}.` },
    })
    if (file.size > MAX_CHARACTER_MEGABYTES * 2 ** 20) return refusal(`is over ${MAX_CHARACTER_MEGABYTES} MB`)
    const base64 = await base64Of(file).catch(() => null)
    if (base64 === null) return refusal('could not be read')
    const reply = await api.readCharacter({ system: campaign.settings.system, fileName: file.name, base64 })
    return reply.ok || reply.error.message.includes(file.name)
      ? reply
      : refusal(`could not be read: ${reply.error.message.replace(/\.$/, '')}`)
  }

  async function read(files: File[]): Promise<void> {
    if (state.value === 'closed') [pending.value, refused.value, error.value] = [[], [], null]
    state.value = 'busy'
    for (const each of files) {
      const result = await readOne(each)
      if (state.value !== 'busy') return
      if (!result.ok) refused.value = [...refused.value, result.error.message]
      else {
        const isFree = ({ id }: Character): boolean => !pending.value.some(({ as }) => as === id)
        const namesake = cast().find((known) => sameName(known.name, result.value.character.name) && isFree(known))
        pending.value = [...pending.value, { fileName: each.name, file: result.value, as: namesake?.id ?? 'pc' }]
      }
    }
    state.value = 'ready'
  }

  function choose(item: PendingImport, as: string): void {
    item.as = as
    triggerRef(pending)
  }

  async function confirm(): Promise<void> {
    state.value = 'busy'
    const imports = []
    for (const { fileName, file, as } of pending.value.filter((each) => each.as !== 'skip')) {
      const portrait = file.portrait && (await images.store(`The portrait in ${fileName}`, file.portrait))
      const isNew = as === 'pc' || as === 'npc'
      imports.push({
        character: file.character,
        kind: isNew ? as : 'npc',
        replaceId: isNew ? null : as,
        portrait: portrait || null,
      } as const)
    }
    const result = await campaign.run({ name: 'character.import', input: { imports } })
    error.value = result.ok ? null : result.error.message
    state.value = result.ok ? 'closed' : 'ready'
    if (result.ok) app.showSheet(imports.at(-1)?.replaceId ?? cast().at(-1)?.id ?? null)
  }

  return {
    pending,
    refused,
    state,
    error,
    cast,
    read,
    choose,
    confirm,
    pick: () => pickFiles('', (files) => void read(files), true),
    close: () => (state.value = 'closed'),
  }
})

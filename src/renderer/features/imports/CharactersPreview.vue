<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CommandInput } from '@shared/api/commands'
import type { Previews } from '@shared/api/imports'
import { ownerOfFile } from '@shared/merge/reimport'
import { isPerson } from '@shared/model/companions'
import { inOrder } from '@shared/model/lookups'
import type { Result } from '@shared/model/result'
import { plural } from '@shared/text'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useImages } from '../../stores/images'
import { isNewRole, NEW_ROLES, usualRole } from './character-roles'
import CharacterPreview from './CharacterPreview.vue'
import ImportStep from './ImportStep.vue'

/** `as` is the role of a new character, the id of the one to update or of a fight, or `skip`. `fromFile` are conflicts that the file wins. */
interface Choice {
  key: string
  as: string
  fromFile: string[]
  extras: { count: number; hidden: boolean }
}

const props = defineProps<{ preview: Previews['characters']; paths: string[] }>()
const app = useApp()
const campaign = useCampaign()
const images = useImages()
// An ally or a mount may have a file of its own. A drone comes in its owner's.
const cast = computed(() =>
  inOrder(campaign.records.characters, (each) => !each.extraIn && (isPerson(each) || each.companion?.kind === 'mount')),
)
const choices = ref<Choice[]>([])
const count = computed(() => choices.value.filter(({ as }) => as !== 'skip').length)

// What the GM has chosen lasts when more files are added.
watch(
  () => props.preview,
  (items) => {
    const earlier = choices.value
    const made: Choice[] = []
    for (const [index, { fileName, file }] of items.entries()) {
      const key = `${index}/${fileName}/${file.character.name}`
      const free = cast.value.filter(({ id }) => !made.some(({ as }) => as === id))
      const as = ownerOfFile(free, fileName, file.character)?.id ?? usualRole(file.character, cast.value)
      made.push(
        earlier.find((each) => each.key === key) ?? { key, as, fromFile: [], extras: { count: 1, hidden: false } },
      )
    }
    choices.value = made
  },
  { immediate: true },
)

function setAll(event: Event): void {
  const select = event.target as HTMLSelectElement
  for (const choice of choices.value) if (isNewRole(choice.as)) choice.as = select.value
  select.value = ''
}

async function step(): Promise<Result<unknown>> {
  const imports: CommandInput<'character.import'>['imports'] = []
  for (const [index, { fileName, file }] of props.preview.entries()) {
    const { as, fromFile, extras } = choices.value[index] as Choice
    if (as === 'skip') continue
    const portrait =
      as !== 'template' && file.portrait && (await images.store(`The portrait in ${fileName}`, file.portrait))
    const fight = campaign.records.encounters[as] && { encounterId: as, ...extras }
    imports.push({
      fight,
      character: file.character,
      kind: isNewRole(as) ? as : 'npc',
      replaceId: isNewRole(as) || fight ? null : as,
      fileName,
      fromFile: [...fromFile],
      portrait: portrait || null,
    })
  }
  const result = await campaign.run({ name: 'character.import', input: { imports } })
  const last = imports.findLast(({ kind }) => kind !== 'template')
  if (result.ok && !last?.fight) app.showSheet(last ? (last.replaceId ?? cast.value.at(-1)?.id ?? null) : 'library')
  return result
}
</script>

<template>
  <ImportStep :label="`Import ${plural(count, 'character')}`" :disabled="count === 0" :paths="paths" :step="step">
    <select
      v-if="choices.filter(({ as }) => isNewRole(as)).length > 1"
      aria-label="Set every new one to"
      @change="setAll"
    >
      <option value="">Set every new one to…</option>
      <option v-for="(label, role) in NEW_ROLES" :key="role" :value="role">{{ label }}</option>
    </select>
    <CharacterPreview
      v-for="(choice, index) in choices"
      :key="choice.key"
      v-model:extras="choice.extras"
      :item="preview[index]!"
      :cast="cast"
      :as="choice.as"
      :from-file="choice.fromFile"
      @choose="(as, fromFile = []) => Object.assign(choice, { as, fromFile })"
    />
  </ImportStep>
</template>

<style scoped>
select {
  flex: none;
  align-self: end;
  width: 220px;
  margin-right: 15px;
}
</style>

import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { CAMPAIGN_FILE_NAME } from '@shared/api'
import {
  isHiddenInFolder,
  isInFolder,
  isOpenedOnImport,
  MAX_IMPORT_FILES,
  MAX_IMPORT_MEGABYTES,
  mostMegabytesOf,
  PASTED_TEXT,
  type Found,
  type ImportReading,
  type OfferedFile,
} from '@shared/api/imports'
import type { Result } from '@shared/model/result'
import { plural } from '@shared/text'
import { api } from '../host'
import { base64Of, pickFiles, pickFolder, withPaths, type LocalFile } from '../ui/local-files'
import { useCampaign } from './campaign'
import { useFiles } from './files'
import { useTask } from './use-task'

const byPath = new Intl.Collator('en', { numeric: true })

async function isCampaign({ path, file }: LocalFile): Promise<boolean> {
  if (isInFolder(path)) return false
  if (CAMPAIGN_FILE_NAME.test(path)) return true
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => '')
  return start.includes('"tablewright-campaign"')
}

/** The file as it is sent, or why it cannot be. */
async function offer({ path, file }: LocalFile): Promise<OfferedFile | string> {
  if (!isOpenedOnImport(path)) return { path, base64: null }
  if (file.size > mostMegabytesOf(path) * 2 ** 20) return `${path} is over ${mostMegabytesOf(path)} MB.`
  const base64 = await base64Of(file).catch(() => null)
  return base64 === null ? `${path} could not be read.` : { path, base64 }
}

function excessIn(files: LocalFile[]): string | null {
  const sent = files.filter(({ path, file }) => isOpenedOnImport(path) && file.size <= mostMegabytesOf(path) * 2 ** 20)
  const size = sent.reduce((total, { file }) => total + file.size, 0)
  if (files.length <= MAX_IMPORT_FILES && size <= MAX_IMPORT_MEGABYTES * 2 ** 20) return null
  const name = files.at(-1)?.path.split('/')[0]
  return `With ${name}, there is too much for one import: ${plural(MAX_IMPORT_FILES, 'file')} and ${MAX_IMPORT_MEGABYTES} MB at most.`
}

/** Whatever is on its way into the campaign: gathered, read, previewed by its kind, and then applied by that preview. */
export const useImports = defineStore('imports', () => {
  const campaign = useCampaign()
  const campaignFiles = useFiles()
  const task = useTask()
  const state = ref<'closed' | 'reading' | 'ready' | 'importing'>('closed')
  const found = shallowRef<Found[]>([])
  const refused = shallowRef<string[]>([])
  /** Why the last attempt to apply failed. */
  const error = ref<string | null>(null)
  let files: LocalFile[] = []

  function open(): void {
    if (state.value === 'closed') state.value = 'ready'
  }

  function reset(): void {
    task.cancel()
    ;[files, found.value, refused.value, error.value, state.value] = [[], [], [], null, 'closed']
  }
  watch(() => campaign.head?.campaignId, reset)

  async function read(all: LocalFile[]): Promise<ImportReading | null> {
    const offers = await Promise.all(all.map(offer))
    if (files !== all) return null
    const sent = offers.filter((each) => typeof each !== 'string')
    const reply = await task.run((taskId) => api.readImport({ system: campaign.settings.system, files: sent, taskId }))
    if (files !== all) return null
    const reading = reply.ok ? reply.value : { found: [], refused: [reply.error.message] }
    return { ...reading, refused: [...offers.filter((each) => typeof each === 'string'), ...reading.refused] }
  }

  /** All are read afresh, since a file's meaning may rest on those beside it. A campaign file opens instead. */
  async function add(added: LocalFile[]): Promise<void> {
    const [first] = added
    if (first && added.length === 1 && (await isCampaign(first))) {
      if (state.value !== 'importing') reset()
      return campaignFiles.importFile(first.file)
    }
    if (state.value === 'importing') return
    const isNew = ({ path, file }: LocalFile): boolean =>
      !files.some(
        (old) => old.path === path && old.file.size === file.size && old.file.lastModified === file.lastModified,
      )
    const fresh = added.filter((each) => !isHiddenInFolder(each.path) && isNew(each))
    if (fresh.some(({ path }) => isInFolder(path))) fresh.sort((a, b) => byPath.compare(a.path, b.path))
    const all = [...files, ...fresh]
    const problem = all.length === 0 ? 'That folder is empty.' : excessIn(all)
    open()
    error.value = problem
    if (problem) return
    files = all
    state.value = 'reading'
    const reading = await read(all)
    if (reading) [found.value, refused.value, state.value] = [reading.found, reading.refused, 'ready']
  }

  /** Runs a preview's one step, and goes on to whatever else was found. Returns whether it was done. */
  async function apply(paths: string[], step: () => Promise<Result<unknown>>): Promise<boolean> {
    if (state.value !== 'ready') return false
    state.value = 'importing'
    const result = await step().finally(() => (state.value = 'ready'))
    error.value = result.ok ? null : result.error.message
    if (!result.ok) return false
    const done = new Set(paths)
    files = files.filter(({ path }) => !done.has(path))
    found.value = found.value.filter((each) => each.paths !== paths)
    if (found.value.length === 0) reset()
    return true
  }

  return {
    state,
    found,
    refused,
    error,
    open,
    add,
    apply,
    close: () => state.value !== 'importing' && reset(),
    /** For a preview that stores a picture, of which only the name was sent. */
    fileAt: (path: string) => files.find((each) => each.path === path)?.file,
    paste: (text: string) => add(withPaths([new File([text], PASTED_TEXT)])),
    pickFiles: () => pickFiles('', (picked) => void add(withPaths(picked)), true),
    pickFolder: () => pickFolder((picked) => add(withPaths(picked))),
  }
})

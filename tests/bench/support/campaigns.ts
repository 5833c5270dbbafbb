import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { campaignFilePieces } from '@main/storage/campaign-file'
import { openCampaignFile } from '@main/storage/campaign-file/reader'
import { CampaignStore } from '@main/storage/campaign-store'
import { writePieces } from '@main/storage/log/line-file'
import { changePreferences } from '@main/storage/preferences'
import { Replay } from '@main/storage/replay'
import { stageLog } from '@main/storage/log/staged'
import { seededD6 } from '@rules/core/dice'
import { MemoryCampaign } from '@rules/engine/memory-campaign'
import { gameOf } from '@rules/games'
import { currentFlowOf, partyOf, runningEncounterOf } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { writeHundredRules } from './own-rules'

/** Each ends in an open session, in the middle of a fight among `combatants`, with an actor up. */
export const SIZES = {
  small: { sessions: 3, characters: 20, entries: 300, combatants: 6 },
  large: { sessions: 500, characters: 2000, entries: 100_000, combatants: 50 },
}

const ID = '5eed0000-0000-4000-8000-000000000000'
const CACHE = join(process.cwd(), '.cache/campaigns')
const RECAP = 'The crew met the fixer, argued about the fee, and took the job anyway. '.repeat(12)

function allowed(work) {
  try {
    work()
    return true
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

function rollInitiative(table) {
  allowed(() => table.run('sr3.npc-initiative'))
  for (const { id } of partyOf(table.records)) allowed(() => table.run('sr3.initiative', { characterId: id }))
  table.finish()
}

function startFight(table, name, extras) {
  table.run('encounter.start', {}, { name })
  table.run('encounter.add-extras', {}, { name: 'Guard', count: extras })
  rollInitiative(table)
}

/** Everyone is patched up as they fall and guns fire when empty, so that a fight lasts as long as it is needed. */
function takeTurn(table) {
  const { activeId: characterId, combatants } = runningEncounterOf(table.records)
  if (!characterId) {
    for (const { id } of combatants)
      for (const key of ['physical', 'stun'])
        allowed(() => table.command('character.set-monitor', { id, key, filled: 0 }))
    return rollInitiative(table)
  }
  allowed(() => table.run('sr3.shoot', { characterId }, {}, true))
  while (currentFlowOf(table.records))
    if (!allowed(() => table.next({}, true)))
      table.command('flow.cancel', { flowId: currentFlowOf(table.records).id }, true)
  allowed(() => table.run('sr3.next', {}, {}, true))
}

/** Hides what later play never reads from the engine, which would otherwise slow down as the campaign grows. */
function setAsideThePast(table) {
  const keep = (records, wanted) => Object.fromEntries(Object.entries(records).filter(([, each]) => wanted(each)))
  const { characters, sessions } = table.records
  const last = Math.max(...Object.values(sessions).map(({ number }) => number))
  table.records = {
    ...table.records,
    characters: keep(characters, ({ kind }) => kind === 'pc'),
    sessions: keep(sessions, ({ number, state }) => number === last || state !== 'closed'),
    encounters: {},
    ledger: {},
    notes: {},
  }
}

/** The Shadowrun 3 sample, played on by the real engine from a fixed seed. Gives `{ records, journal }`. */
export function generateCampaign(size) {
  const { sessions, characters, entries, combatants } = SIZES[size]
  const { sample } = gameOf('sr3')
  const table = new MemoryCampaign(
    { name: `A ${size} campaign`, system: 'sr3', books: sample.books },
    seededD6(2060),
    '2060-03-14T20:00:00.000Z',
  )
  sample.write(table)
  const lastExtras = combatants - partyOf(table.records).length
  let toCreate = characters - lastExtras - Object.keys(table.records.characters).length
  const first = Object.values(table.records.sessions).filter(({ state }) => state === 'closed').length + 1
  for (let number = first; number < sessions; number++) {
    const left = sessions - number
    const until = table.journal.length + (entries - table.journal.length) / left - 8
    const extras = Math.max(1, Math.round(toCreate / left))
    toCreate -= extras
    setAsideThePast(table)
    table.run('session.open')
    table.editSession('title', `Job ${number}`)
    startFight(table, `Ambush ${number}`, extras)
    for (let before = 0; table.journal.length < until;) {
      if (before === table.journal.length) throw new Error('The generated fight has stalled.')
      before = table.journal.length
      takeTurn(table)
    }
    table.run('encounter.end')
    table.run('ledger.award', {}, { karma: 4, nuyen: 9000, reason: `Job ${number}` })
    table.command('note.create', { title: `Contact ${number}`, kind: 'person' })
    table.editSession('notes', RECAP)
    table.run('session.close')
  }
  setAsideThePast(table)
  table.run('session.open')
  for (const { id } of partyOf(table.records))
    for (const key of ['physical', 'stun'])
      allowed(() => table.command('character.set-monitor', { id, key, filled: 0 }))
  writeHundredRules(table)
  startFight(table, 'The last stand', lastExtras)
  const replay = new Replay()
  for (const entry of table.journal) replay.play(entry)
  return { records: replay.records, journal: table.journal }
}

function shapesStamp() {
  const dir = join(process.cwd(), 'src/shared')
  const files = readdirSync(dir, { recursive: true }).filter((name) => /^(model|systems).+\.ts$/.test(name))
  const hash = createHash('sha256')
  for (const name of files.sort()) hash.update(readFileSync(join(dir, name)))
  return hash.digest('hex').slice(0, 12)
}

/** The path of that campaign's file. The large one takes minutes to play, so it is kept until a stored shape changes. */
export function campaignFile(size) {
  const path = join(CACHE, `${size}-${shapesStamp()}.tablewright`)
  if (existsSync(path)) return path
  mkdirSync(CACHE, { recursive: true })
  for (const name of readdirSync(CACHE)) if (name.startsWith(size)) rmSync(join(CACHE, name))
  const { records, journal } = generateCampaign(size)
  const lines = journal.map((entry) => JSON.stringify(entry))
  writePieces(`${path}.part`, campaignFilePieces({ id: ID, records, lines, images: [] }))
  renameSync(`${path}.part`, path)
  return path
}

/** Puts that campaign in a data folder, as the one that the app opens. Gives its log's head. */
export async function installCampaign(dataDir, size) {
  const path = campaignFile(size)
  const store = new CampaignStore(join(dataDir, 'campaigns'))
  const head = await store.scratch.lend(async (stage) => {
    stageLog(stage, openCampaignFile(readFileSync(path), path))
    return store.adopt(ID, stage)
  })
  changePreferences(dataDir, { campaignId: ID })
  return head
}

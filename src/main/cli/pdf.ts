import { existsSync, realpathSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { AUDIENCES, DOCUMENTS, PAPER_SIZES, type Audience, type DocumentKind, type PaperSize } from '@shared/api'
import { inOrder } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { listOf, sameName } from '@shared/text'
import { buildDocument } from '../documents/catalogue'
import { makePdf } from '../documents/typst'
import { RESOURCES_DIR } from '../paths'
import { loadCampaignFile, type KeepImage } from '../storage/campaign-file/reader'
import { makeWhole } from '../storage/files'
import { storesBeside, type Images } from '../storage/images'
import { printable, type Report } from './report'
import { print, subcommand } from './subcommand'

interface PdfOptions {
  output: string
  document: DocumentKind
  paper: PaperSize
  audience?: Audience
  session?: number
  journal?: boolean
  character?: string
  handout?: string
  player?: string
  plan?: string
  json?: boolean
}

const APPLIES_TO: Partial<Record<keyof PdfOptions, DocumentKind[]>> = {
  session: ['session', 'prep'],
  journal: ['session', 'chronicle'],
  character: ['sheets', 'npc-cards'],
  handout: ['handouts'],
  player: ['handouts'],
  plan: ['floor-plan'],
}

function sessionNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('A session number is a whole number from 1.')
  return Number(text)
}

function refuseStrayOptions(options: PdfOptions): void {
  for (const [option, kinds] of Object.entries(APPLIES_TO))
    if (option in options && !kinds.includes(options.document))
      throw new Refusal(`--${option} applies only to --document ${kinds.join(' or ')}.`)
}

function idOf(noun: string, name: string | undefined, among: { id: string; name: string }[]): string | undefined {
  if (name === undefined) return undefined
  const found = among.find((each) => sameName(each.name, name))
  if (found) return found.id
  const known = listOf([...new Set(among.map((each) => each.name))].slice(0, 12))
  throw new Refusal(`There is no ${noun} called “${name}”.${known && ` Try ${known}.`}`)
}

function planIdOf(name: string | undefined, plans: { id: string; name: string }[]): string | undefined {
  if (name === undefined && plans.length > 1)
    throw new Refusal(`Say which floor plan with --plan. Try ${listOf(plans.slice(0, 12).map((each) => each.name))}.`)
  return idOf('floor plan', name, plans) ?? plans[0]?.id
}

/** A campaign's images may not all fit in memory. One that cannot be found is empty, and is reported as damaged. */
async function imagesNamedIn(text: string, path: string, inside: string[], beside: string[]): Promise<Images> {
  const images: Images = {}
  const isNamed = (hash: string): boolean => text.includes(hash)
  const keep: KeepImage = (hash, bytes) => isNamed(hash) && (images[hash] = bytes.toString('base64'))
  if (inside.some(isNamed)) await loadCampaignFile(path, path, keep)
  for (const hash of beside.filter(isNamed))
    images[hash] = storesBeside(path).reduce((found, store) => found || (store.base64(hash) ?? ''), '')
  return images
}

async function writePdf(path: string, options: PdfOptions): Promise<Report> {
  refuseStrayOptions(options)
  const inside: string[] = []
  const file = await loadCampaignFile(path, path, (hash) => inside.push(hash))
  const data = { records: file.records, journal: [...file.journal] }
  if (existsSync(options.output) && realpathSync(path) === realpathSync(options.output))
    throw new Refusal(`The PDF would overwrite the campaign file ${path}.`)
  const { characters, players, handouts } = data.records
  const titled = inOrder(handouts).map(({ id, title }) => ({ id, name: title }))
  const document = buildDocument(data, {
    kind: options.document,
    audience: options.audience,
    session: options.session,
    journal: options.journal,
    characterId: idOf('character', options.character, inOrder(characters)),
    handoutId: idOf('handout', options.handout, titled),
    playerId: idOf('player', options.player, inOrder(players)),
    planId: options.document === 'floor-plan' ? planIdOf(options.plan, inOrder(data.records.floorPlans)) : undefined,
  })
  const images = await imagesNamedIn(JSON.stringify(document), path, inside, file.imagesBeside)
  const { bytes, warnings } = await makePdf(document, { resourcesDir: RESOURCES_DIR, paper: options.paper, images })
  await makeWhole(options.output, (unfinished) => writeFile(unfinished, bytes))
  if (!options.json) for (const warning of warnings) console.error(`tablewright: warning: ${printable(warning)}`)
  return { text: `Wrote ${options.output}`, json: { file: options.output, warnings } }
}

export function addPdfCommand(program: Command): void {
  const choice = (flags: string, description: string, choices: object): Option =>
    new Option(flags, description).choices(Object.keys(choices))
  subcommand(program, 'pdf <file>', 'make a PDF from a campaign file')
    .requiredOption('-o, --output <file>', 'the PDF to write')
    .addOption(choice('--document <kind>', 'what to print', DOCUMENTS).default('session'))
    .addOption(
      new Option('--audience <who>', 'who will read it; players by default, but gm for prep and npc-cards').choices(
        Object.keys(AUDIENCES).sort(),
      ),
    )
    .addOption(choice('--paper <size>', 'the paper size', PAPER_SIZES).default('a4'))
    .option('--session <number>', 'which session (default: the last, or for prep the next)', sessionNumber)
    .option('--journal', 'add the full journal to a session report or the chronicle')
    .option('--character <name>', 'only this character’s sheet or card')
    .addOption(new Option('--handout <title>', 'only this handout, given or not').conflicts('player'))
    .option('--player <name>', 'the handouts that this player holds (default: those that all hold)')
    .option('--plan <name>', 'which floor plan, if there are several')
    .action(async (file: string, options: PdfOptions) => print(await writePdf(file, options), options))
}

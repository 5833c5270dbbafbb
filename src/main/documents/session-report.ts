import type { Happenings, PlayerCampaign, PlayerPeriod, PlayerSession } from '@rules/engine/players-view'
import { sessionLabel } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { listOf, plural } from '@shared/text'
import { formatDate } from '@shared/text/dates'
import { asTyped, joined, remark, section, table, type Block, type JournalLine, type Printable } from './printable'
import { ledgerSection } from './report-ledger'
import { facesOf, notable, rollWords } from './roll-words'
import { eventsStory, fightStory } from './story'

export type Played = Pick<Happenings, 'fights' | 'events'>

/** What the GM's edition adds to a session. */
export interface SessionSecrets {
  /** These stand in for the players' own. */
  before: Played
  during: Played
  blocks: Block[]
  journal: JournalLine[]
}

export interface Edition {
  journal: boolean
  /** Null in the players' edition, which therefore has no secret to print. */
  secretsOf: ((session: number | null) => SessionSecrets) | null
}

function notableRolls({ rolls }: PlayerSession): Block[] {
  const all = rolls.flatMap((event) => event.rolls)
  const rows = notable(all).map((roll) => [roll.by, roll.label, facesOf(roll), roll.outcome])
  return table('wwlw', ['Who', 'Roll', 'Dice', 'Result'], rows)
}

/** What came before the first fight, the fights with what came between them, and what came after the last. */
function storyOf({ fights, events }: Played, { balances }: PlayerPeriod): [Block[], Block[], Block[]] {
  const cast = balances.map(({ character }) => character)
  const breaks = fights.map(({ eventsBefore }) => eventsBefore)
  const [before = [], ...following] = eventsStory(events, breaks)
  const after = following.pop() ?? []
  return [before, fights.flatMap((fight, at) => [fightStory(fight, cast), ...(following[at] ?? [])]), after]
}

function partyBlocks({ party, attendance }: PlayerSession): Block[] {
  const onlookers = attendance.filter(({ characters }) => characters.length === 0).map(({ player }) => player)
  return [
    ...(party.length > 0 ? [{ kind: 'party' as const, members: party }] : []),
    ...(onlookers.length > 0 ? [remark(`Also at the table: ${listOf(onlookers)}.`)] : []),
  ]
}

function appendix(told: Happenings['journal'], secrets: SessionSecrets | undefined): Block[] {
  const entries =
    secrets?.journal ??
    told.map(({ summary, rolls }) => ({
      text: summary,
      details: rolls.map((roll) => `${roll.by}, ${rollWords(roll)}`),
    }))
  return section('Appendix: journal', entries.length > 0 ? [{ kind: 'journal', entries }] : [], 'Empty.')
}

/** The chronicle's last chapter, until the next session's report takes it over. */
function sinceChapter(campaign: PlayerCampaign, { journal, secretsOf }: Edition): Block[] {
  const { game, sessions, since } = campaign
  const secrets = secretsOf?.(null)
  const played = storyOf(secrets?.before ?? since.before, since).flat()
  const last = sessions.at(-1)
  if (played.length === 0 && (!last || since.before.ledger.length === 0)) return []
  const text = last ? `Since session ${last.number}` : 'Before the first session'
  return [
    { kind: 'title', kicker: game, text, byline: 'With no session open' },
    ...section('Events', played),
    ...ledgerSection(campaign, since, false),
    ...(secrets?.blocks ?? []),
    ...(journal ? appendix(since.before.journal, secrets) : []),
  ]
}

function chapter(campaign: PlayerCampaign, session: PlayerSession, { journal, secretsOf }: Edition): Block[] {
  const secrets = secretsOf?.(session.number)
  const [before, fights, after] = storyOf(secrets?.during ?? session, session)
  return [
    {
      kind: 'title',
      kicker: campaign.game,
      text: sessionLabel(session),
      byline: joined(formatDate(session.date), session.gameDate && `In the game: ${session.gameDate}`),
    },
    ...partyBlocks(session),
    ...section('Recap', asTyped(session.notes)),
    ...section('Before the session', storyOf(secrets?.before ?? session.before, session).flat()),
    ...section('Events', before),
    ...section('Fights', fights),
    ...section('Afterwards', after),
    ...section('Notable rolls', notableRolls(session)),
    ...ledgerSection(campaign, session, true),
    ...(secrets?.blocks ?? []),
    ...(journal ? appendix([...session.before.journal, ...session.journal], secrets) : []),
  ]
}

function lastSession({ name, sessions }: PlayerCampaign): PlayerSession {
  const last = sessions.at(-1)
  if (!last) throw new Refusal(`${name} has no sessions yet.`)
  return last
}

/** `number` undefined means the last session. */
export function sessionReport(campaign: PlayerCampaign, number: number | undefined, edition: Edition): Printable {
  const last = lastSession(campaign)
  const session = number === undefined ? last : campaign.sessions.find((each) => each.number === number)
  if (!session)
    throw new Refusal(`${campaign.name} has played no session ${number}. Its last is session ${last.number}.`)
  return {
    template: 'report',
    title: sessionLabel(session),
    fileName: `Session ${session.number}`,
    campaign: campaign.name,
    gmOnly: edition.secretsOf !== null,
    content: chapter(campaign, session, edition),
  }
}

export function chronicle(campaign: PlayerCampaign, edition: Edition): Printable {
  const { name, game, sessions } = campaign
  const since = sinceChapter(campaign, edition)
  const ends = sessions.length === 0 && since.length > 0 ? [] : [sessions[0], lastSession(campaign)]
  const dates = new Set(ends.flatMap((each) => each?.date ?? []))
  const byline = joined(game, plural(sessions.length, 'session'), [...dates].map(formatDate).join(' to '))
  return {
    template: 'report',
    title: 'Chronicle',
    fileName: 'Chronicle',
    campaign: name,
    gmOnly: edition.secretsOf !== null,
    content: [
      { kind: 'cover', kicker: 'The chronicle', text: name, byline },
      ...sessions.flatMap((session) => chapter(campaign, session, edition)),
      ...since,
    ],
  }
}

// The papers that only the GM reads, and that are therefore built from the records themselves.
import { companionsOf } from '@rules/campaign/companions'
import { balancesView } from '@rules/campaign/ledger'
import { queueOf } from '@rules/campaign/pre-rolls/queue'
import { dueText } from '@rules/campaign/run-sheet/dues'
import type { Play } from '@rules/core/game'
import { printedCharacter } from '@rules/core/printed-character'
import { partySideOf, underOwners } from '@shared/model/companions'
import { inOrder, sessionLabel } from '@shared/model/lookups'
import type { Character, Session } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { formatNumber, listOf, plural } from '@shared/text'
import { formatDate } from '@shared/text/dates'
import { parseMarkdown } from '@shared/text/markdown'
import { unlinked } from '@shared/text/wiki-links'
import type { Sheet } from './character-sheets'
import { fightPlans } from './floor-plans'
import { joined, remark, section, shallow, table, type Block, type Card, type Printable } from './printable'

const MOST_NOTE_LETTERS = 400

export function npcSheet(play: Play, character: Character): Sheet {
  return { ...printedCharacter(play, character), notes: unlinked(character.notes), balances: [], ledger: [] }
}

/** An NPC's monitors are blank, and a player character's stand as they do now. */
function cardOf(play: Play, character: Character): Card {
  const { name, portrait, player, companion, monitors, sheet, statBlock } = printedCharacter(play, character)
  const isNpc = character.kind === 'npc'
  const letters = [...unlinked(character.gmNotes).replace(/\s+/g, ' ').trim()]
  const note = letters.slice(0, MOST_NOTE_LETTERS).join('') + (letters.length > MOST_NOTE_LETTERS ? '…' : '')
  return {
    name,
    portrait,
    byline: joined(player, companion, sheet.byline),
    monitors: isNpc ? monitors.map((monitor) => ({ ...monitor, filled: 0 })) : monitors,
    statBlock: { ...statBlock, facts: [...statBlock.facts, ...(note ? [{ label: 'GM notes', value: note }] : [])] },
  }
}

/** Those with the same numbers share one stat block. */
function profiles(play: Play, cards: Card[]): Block[] {
  const alike = new Map<string, [Card, ...Card[]]>()
  for (const card of cards) {
    const key = JSON.stringify([card.name.replace(/ \d+$/, ''), card.byline, card.statBlock])
    alike.set(key, [...(alike.get(key) ?? []), card] as [Card])
  }
  return [...alike.values()].map((group) => {
    const [{ name, byline, statBlock }] = group
    const shared = group.length > 1 ? `${name.replace(/ \d+$/, '')} × ${group.length}` : name
    const bodies = group.map((each) => ({ name: each.name, monitors: each.monitors }))
    return { kind: 'profile', name: shared, byline, statBlock, bodies, asksInitiative: !play.game.turns.isOrderFixed }
  })
}

function opposition(play: Play): Block[] {
  return play
    .all('encounters')
    .filter(({ state }) => state !== 'ended')
    .flatMap(({ name, combatants }): Block[] => {
      const foes = combatants.filter(({ id }) => play.character(id).kind === 'npc')
      const cards = foes.flatMap(({ id, hidden }) => {
        const noted = (character: Character, note: string | false): Card => {
          const card = cardOf(play, character)
          return { ...card, byline: joined(card.byline, note) }
        }
        const reserve = companionsOf(play, id).filter((each) => !foes.some((foe) => foe.id === each.id))
        return [
          noted(play.character(id), hidden && 'hidden from the players'),
          ...reserve.map((each) => noted(each, 'in reserve')),
        ]
      })
      return [
        { kind: 'heading', level: 3, text: name, aside: plural(foes.length, 'opponent') },
        ...profiles(play, cards),
      ]
    })
}

function hosts(play: Play): Block[] {
  return play.rules
    .hosts(play)
    .flatMap(({ name, kind, paper }): Block[] => [{ kind: 'heading', level: 3, text: name, aside: kind }, ...paper])
}

function unusedPreRolls(play: Play): Block[] {
  if (!play.rules.preRolls) return []
  const across = play.rules.preRolls.dice === 1 ? 10 : 3
  const players = inOrder(play.records.players).map(({ id, name }) => ({ name, queue: queueOf(play, id) }))
  const without = players.filter(({ queue }) => queue.length === 0).map(({ name }) => name)
  const lists = players.flatMap(({ name, queue }): Block[] => {
    const items = queue.map(({ total, highest, lowest }) => ({
      label: String(total),
      value: joined(highest && `high ${highest}`, lowest && `low ${lowest}`),
    }))
    const heading: Block = { kind: 'heading', level: 3, text: name, aside: `${items.length} left` }
    return items.length > 0 ? [heading, { kind: 'ticks', across, items }] : []
  })
  return without.length > 0 ? [...lists, remark(`None for ${listOf(without)}. Roll their secret checks live.`)] : lists
}

function party(play: Play): Block[] {
  const { columns, rows } = balancesView(play)
  const cells = rows.map(({ name, figures }) => [
    name,
    ...figures.map((figure) => (figure ? formatNumber(figure.explained.value) : '')),
  ])
  return [
    ...table(`w${'r'.repeat(columns.length)}`, ['Character', ...columns], cells),
    ...profiles(
      play,
      partySideOf(play.records).map((character) => cardOf(play, character)),
    ),
  ]
}

function sessionToPrepare(play: Play, number: number | undefined): Session | null {
  const sessions = play.all('sessions').toSorted((a, b) => a.number - b.number)
  if (number === undefined) return play.session ?? sessions.find(({ state }) => state === 'planned') ?? null
  const session = sessions.find((each) => each.number === number)
  if (!session) throw new Refusal(`${play.campaign.name} has no session ${number}, played or planned.`)
  return session
}

export function prepPack(play: Play, number: number | undefined): Printable {
  const session = sessionToPrepare(play, number)
  const plan = shallow(parseMarkdown(session?.plan ?? ''))
  return {
    template: 'report',
    title: 'Prep pack',
    fileName: session ? `Prep for session ${session.number}` : 'Prep pack',
    campaign: play.campaign.name,
    gmOnly: true,
    content: [
      {
        kind: 'title',
        kicker: 'Prep pack',
        text: session ? sessionLabel(session) : 'The next session',
        byline: joined(play.game.system.name, session && formatDate(session.date), session?.gameDate),
      },
      ...section('The plan', plan.length > 0 ? [{ kind: 'markdown', nodes: plan }] : [], 'No plan has been written.'),
      ...section('To be paid', table('w', ['Fee or award'], session?.dues?.map((due) => [dueText(play, due)]) ?? [])),
      ...section('The party', party(play), 'There are no player characters yet.'),
      ...section('Unused pre-rolls', unusedPreRolls(play)),
      ...section('Opposition', opposition(play)),
      ...section('The Matrix', hosts(play)),
      ...fightPlans(play),
    ],
  }
}

export function npcCards(play: Play, characterId: string | undefined): Printable {
  const isAround = ({ kind, extraIn, retired }: Character): boolean =>
    kind === 'npc' && !retired && (extraIn === null || play.records.encounters[extraIn]?.state !== 'ended')
  const cast = characterId ? [play.character(characterId)] : underOwners(inOrder(play.records.characters, isAround))
  if (cast.length === 0)
    throw new Refusal(`${play.campaign.name} has no NPCs in its cast, or in a fight that is still to end.`)
  return {
    template: 'cards',
    title: 'NPC cards',
    fileName: 'NPC cards',
    campaign: play.campaign.name,
    gmOnly: true,
    content: cast.map((character) => cardOf(play, character)),
  }
}

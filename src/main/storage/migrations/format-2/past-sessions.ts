import type { Old } from './step'

const inOrder = (collection: Old): Old[] => Object.values<Old>(collection).sort((a, b) => (a.id < b.id ? -1 : 1))

/** Shadowrun 3 as format 1 played it: how many Karma Pool points so much karma has given. */
function poolPoints({ sheet }: Old, earned: number): number {
  return Math.floor(((sheet.earlierKarma ?? 0) + earned) / ((sheet.metatype ?? 'human') === 'human' ? 10 : 20))
}

const hasPool = (records: Old): boolean => records.campaign.campaign.system === 'sr3'

/** Karma went to the Pool with no line. Each gets one straight after its award. */
export function addPoolLines(records: Old): void {
  if (!hasPool(records)) return
  const earned = new Map<string, number>()
  for (const award of inOrder(records.ledger)) {
    const character = records.characters[award.characterId]
    if (!character || award.kind !== 'award' || award.currency !== 'karma') continue
    const before = earned.get(character.id) ?? 0
    earned.set(character.id, before + award.amount)
    const amount = poolPoints(character, before) - poolPoints(character, before + award.amount)
    const id = `${award.id}0`
    if (amount !== 0)
      records.ledger[id] = { ...award, id, amount, kind: 'pool', reason: 'To the Karma Pool', followsId: award.id }
  }
}

function unfinishedFights({ encounters, characters }: Old): Old[] {
  return inOrder(encounters)
    .filter(({ state }) => state === 'running' || state === 'paused')
    .map(({ id, round, combatants, outcome }) => {
      const fighting = combatants.map(({ id, hidden }: Old) => ({
        name: characters[id].name,
        condition: 'In the fight',
        hidden,
      }))
      return { id, round, finished: false, combatants: [...fighting, ...outcome] }
    })
}

/** Closed sessions kept no record. Theirs is made from today's names, and from who was made or paid by then. */
export function recordClosedSessions(records: Old): void {
  const ledger = inOrder(records.ledger)
  const characters = inOrder(records.characters).filter(({ kind, extraIn }) => kind === 'pc' || extraIn === null)
  const players = inOrder(records.players)
  const fights = unfinishedFights(records)
  for (const session of inOrder(records.sessions).filter(({ state }) => state === 'closed')) {
    const entries = ledger.filter(({ sessionId }) => sessionId === session.id)
    const fought = Object.values<Old>(records.encounters).filter(({ sessionId }) => sessionId === session.id)
    const lastKnown = [session.openedAs ?? '', ...[...entries, ...fought].map(({ id }) => id)].sort().at(-1)
    // Only the party is ever awarded anything, so an NPC who was has changed roles since.
    const awarded = new Set(entries.filter(({ kind }) => kind === 'award').map(({ characterId }) => characterId))
    const cast = characters
      .filter(({ id, kind }) => awarded.has(id) || (kind === 'pc' && id <= lastKnown))
      .map((character) => {
        const { id, name, playerId, status } = character
        const followers = hasPool(records) ? [1 + poolPoints(character, 0) - (status.karmaPoolBurned ?? 0)] : []
        return { id, name, playerId, portrait: character.portrait, played: true, followers }
      })
    session.record = { players: players.filter(({ id }) => session.attendance.includes(id)), cast, fights }
  }
}

/** Opponents with notes or a portrait were the GM's own, and vanished with their fight. */
export function keepOwnOpponents({ characters, encounters }: Old): void {
  for (const character of Object.values<Old>(characters)) {
    if (character.extraIn === null || !(character.notes || character.gmNotes || character.portrait)) continue
    if (encounters[character.extraIn]?.state === 'ended') character.extraIn = null
    else character.kept = true
  }
}

import { Periods } from '@rules/campaign/periods'
import { SECRET_CHECK } from '@rules/campaign/secret-check'
import { recordOf } from '@rules/campaign/session-record'
import { inTellingOrder, isStagecraft } from '@rules/engine/moments'
import { beforeSession, fightInRecord, fightOf, fightsAt, filedByPeriod } from '@rules/engine/players/sessions'
import { readOnlyPlay } from '@rules/engine/query'
import type { CampaignData } from '@shared/api'
import { groupBy } from '@shared/group-by'
import { standingActions, type Entry } from '@shared/model/journal'
import type { SessionRecord } from '@shared/model/records'
import { unlinked } from '@shared/text/wiki-links'
import { asTyped, section, type Block } from './printable'
import { lineWords } from './roll-words'
import { hasRoll, secretMoments } from './secret-moments'
import type { Played, SessionSecrets } from './session-report'

/** A fight's own rolls are in its story. */
function secretRolls(entries: Entry[]): Block[] {
  const rolled = entries
    .filter(({ encounterId, command }) => encounterId === null || command === SECRET_CHECK)
    .flatMap(({ lines, summary, sharedSummary }) => {
      const unseen = lines.filter((line) => line.kind === 'roll' && (line.by === undefined || sharedSummary === null))
      return unseen.length > 0 ? { text: summary, details: unseen.map(lineWords) } : []
    })
  return rolled.length > 0 ? [{ kind: 'journal', entries: rolled }] : []
}

/** For the GM's edition alone. It takes a session's number, or null for the time since the last. */
export function sessionSecrets(
  { records, journal }: CampaignData,
  withJournal: boolean,
): (number: number | null) => SessionSecrets {
  const play = readOnlyPlay(records)
  const periods = new Periods(records.sessions)
  const standing = standingActions(filedByPeriod(journal, periods))
  const actions = groupBy(standing, ({ sessionId }) => sessionId)
  const moments = groupBy(secretMoments(standing), ({ sessionId }) => sessionId)
  const fights = fightsAt(play, periods)

  function played(when: string, record: SessionRecord): Played {
    const story = inTellingOrder(moments.get(when) ?? [], (fought) => fights(when, fought))
    return {
      events: story.events,
      fights: story.fights.map(({ fight, ...telling }) => ({
        ...fightOf(play, fight, record),
        ...telling,
        combatants: fightInRecord(play, fight, record).combatants.map(({ hidden, ...fighter }) => ({
          ...fighter,
          isHidden: hidden,
        })),
      })),
    }
  }

  return (number) => {
    const session = periods.sessions.find((each) => each.number === number) ?? null
    const before = beforeSession(periods.at(session?.id ?? null))
    // Of the time between sessions, what was played and not what was prepared.
    const wasPlayed = (entry: Entry): boolean =>
      entry.encounterId !== null || entry.sharedSummary !== null || !!entry.fates || hasRoll(entry)
    const entries = [...(actions.get(before) ?? []).filter(wasPlayed), ...(actions.get(session?.id ?? '') ?? [])]
    const record = recordOf(play, periods, session)
    return {
      before: played(before, record),
      during: played(session?.id ?? '', record),
      blocks: [
        ...section('GM notes', asTyped(unlinked(session?.gmNotes ?? ''))),
        ...section('Rolls behind the screen', secretRolls(entries)),
      ],
      journal: (withJournal ? entries : [])
        .filter((entry) => !isStagecraft(entry))
        .map(({ summary, lines }) => ({ text: summary, details: lines.map(lineWords) })),
    }
  }
}

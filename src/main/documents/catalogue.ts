import { companionsOf } from '@rules/campaign/companions'
import { projectForPlayers, projectHandout, projectPreRollsOwed } from '@rules/engine/players-view'
import { readOnlyPlay } from '@rules/engine/query'
import { DOCUMENTS, type CampaignData, type DocumentKind, type DocumentRequest } from '@shared/api'
import { partySideOf } from '@shared/model/companions'
import { campaignOf } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { unlinked } from '@shared/text/wiki-links'
import { characterSheets, type Sheet } from './character-sheets'
import { floorPlanPaper } from './floor-plans'
import { npcCards, npcSheet, prepPack } from './gm-papers'
import { combatGuidePage, handouts, houseRules, preRollSlips } from './player-papers'
import type { Printable } from './printable'
import { chronicle, sessionReport, type Edition } from './session-report'
import { sessionSecrets } from './session-secrets'

function editionOf(data: CampaignData, { audience, journal = false }: DocumentRequest): Edition {
  return { journal, secretsOf: audience === 'gm' ? sessionSecrets(data, journal) : null }
}

/** A retired character's sheet prints as if they were still in the party. */
function unretired({ records, journal }: CampaignData, id = ''): CampaignData {
  const character = records.characters[id]
  if (!character?.retired) return { records, journal }
  return {
    journal,
    records: { ...records, characters: { ...records.characters, [id]: { ...character, retired: undefined } } },
  }
}

function sheets(whole: CampaignData, { audience, characterId }: DocumentRequest): Printable {
  const data = unretired(whole, characterId)
  const campaign = projectForPlayers(data)
  const play = readOnlyPlay(data.records)
  const party = partySideOf(data.records)
  const wanted = characterId ? [play.character(characterId), ...companionsOf(play, characterId)] : party
  const chosen = wanted.map((character): Sheet => {
    const projected = campaign.sheets[party.indexOf(character)]
    if (audience === 'gm') return { ...(projected ?? npcSheet(play, character)), gmNotes: unlinked(character.gmNotes) }
    if (!projected) throw new Refusal(`${character.name} is an NPC, whose sheet has only a GM’s edition.`)
    return projected
  })
  return characterSheets(campaign, chosen, audience === 'gm')
}

function chosenHandouts(data: CampaignData, { handoutId, playerId }: DocumentRequest): Printable {
  const campaign = projectForPlayers(data, playerId)
  if (handoutId === undefined) return handouts(campaign, campaign.handouts)
  const handout = data.records.handouts[handoutId]
  if (!handout) throw new Refusal('That handout is no longer in the campaign.')
  return handouts(campaign, [projectHandout(handout)])
}

/** Whatever players may read is handed the projection, and never the records, but for what the GM picks to hand out. */
const BUILDERS: Record<DocumentKind, (data: CampaignData, request: DocumentRequest) => Printable> = {
  session: (data, request) => sessionReport(projectForPlayers(data), request.session, editionOf(data, request)),
  chronicle: (data, request) => chronicle(projectForPlayers(data), editionOf(data, request)),
  sheets,
  'floor-plan': ({ records }, { planId, audience }) => floorPlanPaper(readOnlyPlay(records), planId, audience === 'gm'),
  handouts: chosenHandouts,
  'pre-roll-slips': (data) => preRollSlips(projectForPlayers(data), projectPreRollsOwed(data.records)),
  'house-rules': (data) => houseRules(projectForPlayers(data)),
  'combat-guide': (data) => combatGuidePage(projectForPlayers(data)),
  prep: ({ records }, { session }) => prepPack(readOnlyPlay(records), session),
  'npc-cards': ({ records }, { characterId }) => npcCards(readOnlyPlay(records), characterId),
}

export function buildDocument(data: CampaignData, request: DocumentRequest): Printable {
  const { name, readers } = DOCUMENTS[request.kind]
  if (readers === 'gm' && request.audience === 'players')
    throw new Refusal(`“${name}” holds the GM’s secrets, and has no edition for players.`)
  return { ...BUILDERS[request.kind](data, request), look: campaignOf(data.records).system }
}

const PREVIEW_CHAPTERS = 4

/** The first chapters of a long report, so that its preview is quick. A short one is returned as it is. */
export function openingOf(printable: Printable): Printable {
  if (printable.template !== 'report') return printable
  const cut = printable.content.filter(({ kind }) => kind === 'title')[PREVIEW_CHAPTERS]
  return cut ? { ...printable, content: printable.content.slice(0, printable.content.indexOf(cut)) } : printable
}

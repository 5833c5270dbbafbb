import { createHash } from 'node:crypto'
import { deflateSync } from 'node:zlib'
import { seededD6 } from '@rules/core/dice'
import { projectTable } from '@rules/engine/players/table'
import { gameOf } from '@rules/games'
import { currentFlowOf, inOrder, openSessionOf, partyOf } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { drag, line, place } from '../support/floor'
import { TestTable } from '../support/table'

/** Every secret text holds this word. */
export const MARK = 'Zarquon'

function castAsFarAsTheDrain(table, procedure) {
  const [caster, friend] = partyOf(table.records).toSorted((a, b) => b.sheet.spells.length - a.sheet.spells.length)
  if (!friend || caster.sheet.spells.length === 0) throw new Refusal('Not now.')
  let entry = table.run(procedure, { characterId: caster.id }, { target: friend.id, targets: [friend.id] })
  while (entry.sharedSummary === null) entry = table.next()
}

/** `halfDone` stops part-way through an action that players are told of. `unseen` are an opponent's numbers that do not show in the turn order. */
const GAMES = {
  sr3: {
    unseen: (number) => ({ body: number, skill: number, ballistic: number }),
    check: (id) => ['sr3.test', { characterId: id }],
    wound: (id) => ['sr3.wound', { characterId: id }, { level: 'L' }],
    halfDone: (table) => castAsFarAsTheDrain(table, 'sr3.cast'),
  },
  sr4: {
    unseen: (number) => ({ body: number, skill: number, ballistic: number }),
    check: (id) => ['sr4.test', { characterId: id }],
    wound: (id) => ['sr4.damage', { characterId: id }],
    halfDone: (table) => castAsFarAsTheDrain(table, 'sr4.cast'),
  },
  gurps: {
    unseen: (number) => ({ st: 8 + number, skill: 8 + number, dr: number }),
    check: (id) => ['gurps.check', { characterId: id }],
    wound: (id) => ['gurps.wound', { characterId: id }, { amount: 1 }],
    halfDone: (table) => table.run('gurps.wound', { characterId: table.hero }, { amount: 25 }),
  },
}

function crc32(bytes) {
  let crc = ~0
  for (const byte of bytes) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return ~crc >>> 0
}

/** A PNG of one grey pixel, in base64. */
function picture(grey) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data])
    return Buffer.concat([word(data.length), body, word(crc32(body))])
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from('00000001000000010800000000', 'hex')),
    chunk('IDAT', deflateSync(Buffer.from([0, grey]))),
    chunk('IEND', Buffer.alloc(0)),
  ]).toString('base64')
}

/** Every way that Markdown has to hold text and not draw it. */
const undrawn = (text) => `

[//]: # (${text})
[unused]: address "${text}"

%%${text}

- [ ] ${text}%%

> [!${text.replace(/\W/g, '')}]- Mind %%${text}%%
> - [x] Done

<!-- ${text} --> [A link](address "${text}") ![](<${text}.png>)

~~~${text}
code
~~~

| One |
| --- |
| 1 | ${text} |`

const last = (records) => inOrder(records).at(-1).id
const edit = (id, field, value) => ({ id, path: [field], value, label: field })

/** The players are shown the room from 10, 10 to 30, 30. */
const ROOM = [
  [10, 10],
  [30, 30],
]

function floorOf(table) {
  if (!table.encounter?.floor?.isShown) throw new Refusal('Not now.')
  return { ...table.encounter.floor, encounterId: table.encounter.id }
}

/** What these leave over when a session closes makes a planned session, which would take the place of the sample's. */
const CARRIED_OVER = ['sessionNotes', 'playedScene', 'fee', 'notedAward']

/** Each is given the table, a text and a number from 1 to 6. */
export const SECRETS = {
  note: (table, text) => table.command('note.create', { title: text.replace(/[[\]|]/g, ''), kind: 'person' }),
  sessionNotes(table, text, number) {
    table.command('session.edit', edit(last(table.records.sessions), number % 2 ? 'plan' : 'gmNotes', text))
  },
  playedScene(table, text) {
    const { id } = openSessionOf(table.records)
    table.command('session.edit', edit(id, 'plan', `## ${text}\n\n## ${text} again`))
    table.command('session.mark-scene', { id, index: 0, isPlayed: true })
  },
  fee: (table, reason, number) => table.run('dues.fee', {}, { amount: number * 1000, reason }),
  notedAward(table, reason, number) {
    table.run('dues.award', {}, { [gameOf(table.system).currencies[0].id]: number, reason })
  },
  characterNotes: (table, text) => table.command('character.edit', edit(table.hero, 'gmNotes', text)),
  npc(table, text, number) {
    const id = table.character(text, { sheet: {}, notes: text })
    table.command('character.edit', edit(id, 'portrait', table.image(number)))
  },
  preparedFight(table, text, number) {
    table.run('encounter.prepare', {}, { name: text })
    table.run('encounter.add-extras', { encounterId: last(table.records.encounters) }, { name: text, count: number })
  },
  handoutHeldBack: (table, text, number) => table.handout(text, `${text} ![](image:${table.image(number)})`),
  secretRule(table, text, amount) {
    const effects = [
      { kind: 'table', name: text, dice: '1d6', rows: [{ upTo: 6, text }] },
      { kind: 'resource', name: `${text} pool`, maximum: String(amount) },
    ]
    table.command('own-rule.save', { id: null, rule: { name: text, secret: true, effects } })
  },
  secretCheck: (table) => table.run('secret-check'),
  preRolls(table, _text, number) {
    const playerId = table.records.characters[table.hero].playerId
    const roll = table.system === 'gurps' ? number + 5 : number
    table.run('pre-rolls.add', { playerId }, { rolls: `${roll} ${roll}` })
  },
  undoneAward(table, text) {
    table.run('ledger.award', {}, { [table.system === 'gurps' ? 'points' : 'karma']: 3, reason: text })
    table.reverse('undo')
  },
  undoneHandout(table, text) {
    table.command('handout.show', { id: table.handout(text, text), shown: true })
    table.reverse('undo')
  },
  handoutTakenBack(table, text, number) {
    const id = table.handout(text, text)
    table.command('handout.give', { id })
    if (number === 1) table.command('handout.address', { id, playerId: null, isFor: false })
    else table.command(number % 2 ? 'handout.take-back' : 'handout.delete', { id, index: 0 })
  },
  woundedStranger(table, text) {
    table.wound(table.npc(text))
  },
  woundedWhilePaused(table) {
    const paused = inOrder(table.records.encounters).find(({ state }) => state === 'paused')
    const foe = paused?.combatants.find(({ hidden }) => hidden)
    if (!foe) throw new Refusal('Not now.')
    table.wound(foe.id)
  },
  cancelledAction(table) {
    if (table.encounter) throw new Refusal('Not now.')
    GAMES[table.system].halfDone(table)
    if (table.journal.at(-1).sharedSummary === null) throw new Error('The players were told nothing to take back.')
    table.command('flow.cancel', { flowId: currentFlowOf(table.records).id })
  },
  hiddenFoe(table, text, number) {
    if (!table.encounter || !table.takesHiddenFoes) throw new Refusal('Not now.')
    table.run('encounter.add-extras', {}, { name: text, hidden: true, ...GAMES[table.system].unseen(number) })
  },
  coveredWalls(table, _text, number) {
    // The second ends at the room's edge, and the third touches its corner.
    const walls = [line('good', 40, number, 45, 9), line('wall', 30, 12 + number, 50, 20), line('wall', 5, 15, 15, 5)]
    table.command('plan.draw', { planId: floorOf(table).planId, walls })
  },
  coveredDoor(table, _text, number) {
    const { planId, encounterId } = floorOf(table)
    table.command('plan.draw', { planId, walls: [line('door', 35, number, 36, number)] })
    const wallId = Object.keys(table.records.floorPlans[planId].walls).at(-1)
    table.command('floor.door', { encounterId, wallId, isOpen: true })
  },
  hiddenToken(table, _text, number) {
    floorOf(table)
    const foe = table.encounter.combatants.findLast(({ hidden }) => hidden)
    if (!foe) throw new Refusal('Not now.')
    place(table, { [foe.id]: [12 + number, 14, number - 1] })
    table.walk(foe.id, [12 + number, 16])
  },
  moveUnderCover(table, _text, number) {
    floorOf(table)
    place(table, { [table.idOf('Lookout thug')]: [40 + number, 40] })
    table.walk(table.idOf('Lookout thug'), [40 + number, 41 + number])
  },
  undoneUncovering(table, _text, number) {
    const corners = [
      [0, 0],
      [50, 50 + number],
    ]
    table.command('floor.uncover', { encounterId: floorOf(table).encounterId, corners, isUncovered: true })
    table.reverse('undo')
  },
  preparedPlan(table, name, number) {
    table.run('encounter.prepare', {}, { name })
    const encounterId = last(table.records.encounters)
    table.command('plan.create', { name, width: 9, height: 9, picture: table.image(number), walls: [], encounterId })
    table.command('floor.uncover', {
      encounterId,
      corners: [
        [0, 0],
        [9, 9],
      ],
      isUncovered: true,
    })
    table.command('floor.show', { encounterId, isShown: true })
  },
}

/**
 * A game's sample and one more evening. The open play and its dice are always the same. Around it go the `secrets`,
 * each `{ kind, text, number, after }`, at the first chance once `after` percent of the open commands have been run.
 */
export class TwinEvening extends TestTable {
  images = {}
  /** The players' window after every open command. */
  windows = []
  /** The kinds of secret that were made. */
  made = new Set()

  constructor(system, { secrets, npcNumber }, length = Infinity) {
    const { sample, houseRules } = gameOf(system)
    const isChosen = ({ id, start }) => !start && sample.books.some((book) => id.startsWith(`${book}.`))
    super(system, [...new Set([...houseRules.filter(isChosen).map(({ id }) => id), 'daniverse.pre-rolls'])])
    this.system = system
    this.waiting = secrets.map((secret) => ({ ...secret, after: (secret.after * length) / 100 }))
    this.isOpenPlay = true
    sample.write(this)
    this.isLastEvening = true
    this.playOn(npcNumber)
  }

  get hero() {
    return partyOf(this.records)[0]?.id ?? 'nobody'
  }

  image(grey) {
    const base64 = picture(grey)
    const hash = createHash('sha256').update(base64, 'base64').digest('hex')
    this.images[hash] = base64
    return hash
  }

  handout(title, body) {
    const [{ value }] = this.command('handout.create', {}).patches
    this.command('handout.edit', { id: value.id, field: 'title', value: title })
    this.command('handout.edit', { id: value.id, field: 'body', value: body })
    return value.id
  }

  wound(id) {
    this.run(...GAMES[this.system].wound(id))
    this.finish()
  }

  walk(id, to) {
    drag(this, id, [to], { overrule: true })
    this.finish()
  }

  /** Its name, size and picture are secret, and so is how far its long wall runs. One game's has a picture, which hides walls. */
  showFloor(name, number) {
    const encounterId = this.encounter.id
    const walls = [
      line('wall', number, 25, 40 + number, 25),
      line('door', 20, 10, 21, 10),
      line('good', 25, 12, 30 + number, 12),
    ]
    const [width, height, picture] = [60 + number, 70 - number, this.system === 'sr4' ? this.image(number) : null]
    this.command('plan.create', { name, width, height, picture, walls, encounterId })
    place(this, { [this.hero]: [15, 20], [this.idOf('Thug')]: [25, 20] })
    this.command('floor.uncover', { encounterId, corners: ROOM, isUncovered: true })
    this.command('floor.show', { encounterId, isShown: true })
  }

  secretly(work) {
    this.isOpenPlay = false
    work()
    this.isOpenPlay = true
  }

  command(name, input, overrule) {
    if (!this.isOpenPlay) return super.command(name, input, overrule)
    if (!currentFlowOf(this.records)) this.secretly(() => this.makeSecrets())
    this.d6 = seededD6(this.windows.length)
    const entry = super.command(name, input, overrule)
    this.secretly(() => this.playHiddenTurns())
    this.windows.push(projectTable(this.records, this.journal))
    return entry
  }

  makeSecrets() {
    const canBeMade = openSessionOf(this.records) && partyOf(this.records).length > 0
    this.waiting = this.waiting.filter(({ kind, text, number, after }) => {
      if (!canBeMade || after > this.windows.length) return true
      if (CARRIED_OVER.includes(kind) && !this.isLastEvening) return true
      try {
        SECRETS[kind](this, `${MARK} ${text}`, number)
        this.made.add(kind)
        return false
      } catch (error) {
        if (error instanceof Refusal) return true
        throw error
      }
    })
  }

  /** Only those who were added as secrets: the sample plays its own hidden foes. */
  playHiddenTurns() {
    const isOurs = (id) => this.records.characters[id].name.includes(MARK)
    const isHiddenActing = () =>
      this.encounter?.combatants.some(({ id, hidden }) => hidden && isOurs(id) && id === this.encounter.activeId)
    while (isHiddenActing()) this.run(`${this.system}.next`)
  }

  playOn(npcNumber) {
    const { unseen, check } = GAMES[this.system]
    const secret = `${MARK} ${npcNumber}`
    this.run('session.open')
    const clue = this.handout(
      `A %%${secret}%%[[${secret}|clue]]`,
      `Ask [[${secret}|the barman]]. ![${secret}](image:${this.image(200)})${undrawn(secret)}`,
    )
    this.command('handout.edit', { id: clue, field: 'source', value: `[[${secret}|A friend]]` })
    this.editSession('title', `The [[${secret}|job]]%%${secret}%%`)
    this.editSession('notes', `We met [[${secret}|a man\n[in grey]]].\n[//]: # (${secret})\n%%${secret}\n\n${secret}%%`)
    const hidden = `Tall.%%${secret}\n\n${secret}%%`
    this.command('character.edit', edit(this.hero, 'notes', hidden))
    this.run('ledger.adjust', {}, { [gameOf(this.system).currencies[1].id]: 5, reason: `A tip%%${secret}%%` })
    const letter = this.handout('A letter', 'For your eyes')
    this.command('handout.address', { id: letter, playerId: inOrder(this.records.players)[0].id, isFor: true })
    this.command('handout.give', { id: letter })
    this.run('encounter.start', {}, { name: 'Alley' })
    this.run('encounter.add-extras', {}, { name: 'Thug', ...unseen(npcNumber) })
    this.run('encounter.add-extras', {}, { name: 'Lookout thug' })
    this.showFloor(secret, npcNumber)
    this.takesHiddenFoes = true
    this.command('handout.show', { id: clue, shown: true })
    this.run(...check(this.hero))
    this.finish()
    this.takesHiddenFoes = false
    this.run('encounter.pause')
    this.run('encounter.resume', { encounterId: this.idOf('Alley') })
    if (this.system !== 'gurps') {
      this.run(`${this.system}.npc-initiative`)
      for (const { id } of partyOf(this.records)) this.run(`${this.system}.initiative`, { characterId: id })
    }
    for (let turn = 0; turn < 3; turn++) this.run(`${this.system}.next`)
    this.walk(this.hero, [16, 21])
    this.command('character.set-monitor', { id: this.hero, key: this.row(this.hero).monitors[0].key, filled: 2 })
  }
}

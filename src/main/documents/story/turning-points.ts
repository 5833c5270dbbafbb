// Marks what is worth telling in a fight or an evening. It knows only the moments that it is handed.
import type { Moment } from '@rules/engine/moments'
import { changesIn, gradeOf, isDown, isFall, isRescue, worsening } from './conditions'
import type { Names } from './names'
import { woundIn, type Scene } from './narration'

const RESCUE = /comes round|stabilis(es|ed)|\bshields\b|re-attached$|breaks free/
const CLINGING = /(?<!still) clings to life/
const SUMMONING = /\b(summons|conjures|compiles|binds|banishes|decompiles)\b|turns on its summoner/
const MAIMING = /\bis (crippled|severed)\b/
const POINTS = /\bspends \d+ (\w+ )?points?\. |points? spent for /
const EXIT = /\b(leaves the fight|surrenders?|flees?)\b/
const ROUTINE = / (reloads|takes no drain|is not knocked down)$/

function marksOf({ text, changes, feats, spends }: Scene, names: Names, party: Set<string>): string[] {
  const words = names.blanked(text)
  const falls = changes.filter(isFall)
  const luck = [...feats, ...(words.match(/with a (critical )?glitch/) ?? [])].join()
  const marks = [
    falls.length > 0 && (falls.some(({ now }) => now === 'Dead') ? 'Killed' : 'Down'),
    falls.length === 0 && (changes.some(isRescue) || RESCUE.test(words)) && 'Rescue',
    falls.length === 0 &&
      names.split(text, '. ').some((each) => CLINGING.test(each) && party.has(names.in(each)[0] ?? '')) &&
      'Close call',
    MAIMING.test(words) && 'Maimed',
    SUMMONING.test(words) && 'Summoning',
    luck && (/glitch/i.test(luck) ? 'Glitch' : /critical fail/i.test(luck) ? 'Fumble' : 'Critical'),
    ...new Set(spends.map(({ pool }) => pool)),
    POINTS.test(words) && 'Points',
    EXIT.test(words) && 'Exit',
  ]
  return marks.flatMap((mark) => mark || [])
}

/** The players heard nothing of it, or not of everyone in it. */
function isSecret({ text, changes, behindScreen }: Moment, names: Names): boolean {
  if (!behindScreen) return false
  if (behindScreen.told === null) return true
  const known = names.in(behindScreen.told)
  return [...names.in(text), ...(changes ?? []).map(({ name }) => name)].some((name) => !known.includes(name))
}

/** In GURPS a fall is a roll of its own. One that a blow called for joins that blow, and a later one names it. */
function withFallsExplained(scenes: Scene[], names: Names): Scene[] {
  const lastBlows = new Map<string, Scene>()
  let action: Scene[] = []
  return scenes.filter((scene) => {
    const { text, blow, changes, follows } = scene
    action = follows ? [...action, scene] : [scene]
    // A wound from nobody known ends the last attacker's claim.
    for (const change of changes) if (worsening(change) > 0 && !isFall(change)) lastBlows.delete(change.name)
    if (blow) lastBlows.set(blow.on, scene)
    const [fall, another] = changes
    if (!fall || another || !isFall(fall) || fall.wounds?.length || !/^_+[a-z ]+$/.test(names.blanked(text)))
      return true
    const cause = lastBlows.get(fall.name)
    if (!cause?.blow || cause.isSecret !== scene.isSecret) return true
    if (!action.includes(cause)) {
      if (fall.was === 'Collapsing') scene.text = `${text} after ${cause.blow.by}’s attack`
      return true
    }
    const wound = cause.changes.find(({ name }) => name === fall.name) ?? fall
    cause.changes = [...cause.changes.filter((each) => each !== wound), { ...wound, now: fall.now }]
    cause.feats = [...cause.feats, ...scene.feats]
    cause.spends = [...cause.spends, ...scene.spends]
    return false
  })
}

export function scenesOf(moments: Moment[], names: Names, party = new Set<string>()): Scene[] {
  const scenes = changesIn(moments, names).map((moment): Scene => ({
    ...moment,
    blow: woundIn(moment.text, moment.changes, names),
    marks: [],
    isSecret: isSecret(moment, names),
  }))
  return withFallsExplained(scenes, names)
    .map((scene) => ({ ...scene, marks: marksOf(scene, names, party) }))
    .filter(({ text, marks, changes }) => marks.length + changes.length > 0 || !ROUTINE.test(text))
}

/** First blood, the hardest blow that someone stood up to, and the first to leave each of the party badly hurt. */
export function markBlows(scenes: Scene[], party: Set<string>): void {
  let isBloodDrawn = false
  const unscathed = new Set(party)
  let hardest: { scene?: Scene; by: number } = { by: 0 }
  for (const scene of scenes)
    for (const change of scene.changes.filter((each) => worsening(each) > 0)) {
      const { blow, text, marks } = scene
      // Drain and the like are nobody's attack.
      const isAttack = !!blow || !text
      if (isAttack && !isBloodDrawn) marks.unshift('First blood')
      isBloodDrawn ||= isAttack
      if (isDown(change.now) || gradeOf(change.now) < gradeOf('Badly hurt')) continue
      if (unscathed.delete(change.name) && !marks.includes('First blood')) marks.push('Wounded')
      if (blow && worsening(change) > hardest.by) hardest = { scene, by: worsening(change) }
    }
  if (hardest.scene) hardest.scene.marks = [...hardest.scene.marks.filter((mark) => mark !== 'Wounded'), 'Big hit']
}

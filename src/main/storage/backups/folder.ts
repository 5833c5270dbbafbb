import { closeSync, fstatSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { constants, gunzipSync } from 'node:zlib'
import { CAMPAIGN_EXTENSION, type Backup, type BackupDetails } from '@shared/api'
import { backupDetailsSchema } from '@shared/api/storage'
import type { Entry } from '@shared/model/journal'
import { digestOf, type CampaignLog } from '../log/campaign-log'
import { namesIn, openFile, safeFileName } from '../files'
import { discard } from '../scratch'

const EXTENSION = `${CAMPAIGN_EXTENSION}.gz`

const KEPT = { sessions: 20, ofEachOtherKind: 10, days: 14 }

export function backupsDirOf(campaignsDir: string, campaignId: string): string {
  return join(campaignsDir, campaignId, 'backups')
}

export function backupName({ campaign, at, reason }: BackupDetails): string {
  const stem = safeFileName([...campaign].slice(0, 40).join(''), '').slice(0, -1)
  return `${stem} ${at.replaceAll(':', '-')} ${reason}.${EXTENSION}`
}

/** Unpacks only the start of the file, where its details are. */
function readBackup(dir: string, name: string): Backup | null {
  let descriptor
  try {
    descriptor = openFile(join(dir, name), 'r')
    const packed = Buffer.alloc(4096)
    const length = readSync(descriptor, packed)
    const start = gunzipSync(packed.subarray(0, length), { finishFlush: constants.Z_SYNC_FLUSH }).toString()
    const details = backupDetailsSchema.parse(JSON.parse(/"backup": (\{[^]*?\n {2}\})/.exec(start)?.[1] ?? ''))
    return { ...details, name, bytes: fstatSync(descriptor).size }
  } catch {
    return null
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

/** Newest first. A file that does not begin as a backup does is `unreadable`, and is left alone. */
export function readBackups(dir: string): { backups: Backup[]; unreadable: string[] } {
  const names = namesIn(dir).filter((name) => name.endsWith(`.${EXTENSION}`) && !name.startsWith('.'))
  const read = names.map((name) => readBackup(dir, name))
  return {
    backups: read
      .flatMap((backup) => backup ?? [])
      .sort((a, b) => (b.number ?? 0) - (a.number ?? 0) || b.at.localeCompare(a.at)),
    unreadable: names.filter((_, index) => !read[index]),
  }
}

/** Whether a backup ends where a journal of the log `logId` does. */
export function isBackedUp(backups: Backup[], logId: string, last: Entry): boolean {
  const digest = digestOf(last)
  return backups.some((each) => (each.digest ? each.digest === digest : each.logId === logId && each.seq === last.seq))
}

/** Which of one history's backups, given newest first, are worth their room. */
export function worthKeeping(backups: Backup[]): Backup[] {
  const dayOf = ({ at }: Backup): string => new Date(at).toDateString()
  const lastOfEachDay = backups
    .filter((each, index) => index === 0 || dayOf(backups[index - 1] as Backup) !== dayOf(each))
    .slice(0, KEPT.days)
  const isRecent = (backup: Backup): boolean =>
    backups.filter(({ reason }) => reason === backup.reason).indexOf(backup) <
    (backup.reason === 'session' ? KEPT.sessions : KEPT.ofEachOtherKind)
  return backups.filter((backup) => lastOfEachDay.includes(backup) || isRecent(backup))
}

/**
 * Thins out the backups whose work is all in `newest`, which is of `log`, and returns them. Any other backup may hold
 * work that is nowhere else, and stays.
 */
export function rotate(dir: string, newest: string, log: CampaignLog): Backup[] {
  const reached = log.reached(readBackups(dir).backups)
  const kept = new Set([newest, ...worthKeeping(reached).map(({ name }) => name)])
  for (const { name } of reached) if (!kept.has(name)) discard(join(dir, name))
  return reached
}

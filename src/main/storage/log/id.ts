import { randomUUID } from 'node:crypto'
import { z } from 'zod'

// A log's id names its format, so that nothing which can be lost is needed to tell it. Format 1's ids are bare.
const FORMAT_PREFIX = /^f(\d+)-/

export function newLogId(format: number): string {
  return format === 1 ? randomUUID() : `f${format}-${randomUUID()}`
}

export function formatOf(logId: string): number {
  return Number(FORMAT_PREFIX.exec(logId)?.[1] ?? 1)
}

export function isUuid(name: string): boolean {
  return z.uuid().safeParse(name).success
}

export function isLogId(name: string): boolean {
  return isUuid(name.replace(FORMAT_PREFIX, ''))
}

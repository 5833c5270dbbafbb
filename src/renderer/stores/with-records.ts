import type { Records } from '@shared/records'
import type { Result } from '@shared/result'
import { RecordSender, type SentRecords } from '@shared/sent-records'

export const sender = new RecordSender(crypto.randomUUID())

/** Makes a request that carries records, leaving out those that main already has. */
export async function withRecords<T>(
  selection: Records,
  request: (sent: SentRecords) => Promise<Result<T>>,
): Promise<Result<T>> {
  const reply = await request(sender.pack(selection))
  return reply.ok || reply.error.code !== 'resend' ? reply : request(sender.pack(selection, true))
}

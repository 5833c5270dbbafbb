import { attempt } from '@shared/result'
import type { ReportProgress } from './job'
import { jobs, type JobName } from './jobs'

// Electron's utility process has a parent port; a process forked under Node has `send`.
const { parentPort } = process as Partial<Pick<NodeJS.Process, 'parentPort'>>

function send(message: object): void {
  if (parentPort) parentPort.postMessage(message)
  else process.send?.(message)
}

async function run({ name, input }: { name: JobName; input: never }): Promise<void> {
  const job: (input: never, report: ReportProgress) => unknown = jobs[name]
  send(await attempt(() => job(input, (progress) => send({ progress }))))
}

if (parentPort) parentPort.on('message', ({ data }) => run(data))
else process.on('message', run)

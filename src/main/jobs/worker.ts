import { attempt } from '@shared/result'
import { jobs, type JobName } from './jobs'

function run({ name, input }: { name: JobName; input: never }): Promise<unknown> {
  return attempt<unknown>(() => jobs[name](input))
}

// Electron's utility process has a parent port; a process forked under Node has `send`.
const { parentPort } = process as Partial<Pick<NodeJS.Process, 'parentPort'>>
if (parentPort) parentPort.on('message', async ({ data }) => parentPort.postMessage(await run(data)))
else process.on('message', async (job: Parameters<typeof run>[0]) => process.send?.(await run(job)))

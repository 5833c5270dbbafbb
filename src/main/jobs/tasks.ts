import type { Watch } from './jobs'

/** The running jobs that a page has named, so that it can ask how they are doing or cancel them. */
export class Tasks {
  private readonly running = new Map<string, { done: number; controller: AbortController }>()

  async run<T>(taskId: string | undefined, work: (watch?: Watch) => Promise<T>): Promise<T> {
    if (taskId === undefined) return work()
    const task = { done: 0, controller: new AbortController() }
    this.running.set(taskId, task)
    try {
      return await work({ onProgress: (done) => (task.done = done), signal: task.controller.signal })
    } finally {
      this.running.delete(taskId)
    }
  }

  progressOf(taskId: string): number | null {
    return this.running.get(taskId)?.done ?? null
  }

  cancel(taskId: string): void {
    this.running.get(taskId)?.controller.abort()
  }
}

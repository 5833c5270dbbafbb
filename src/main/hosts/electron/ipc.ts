import { basename, extname } from 'node:path'
import { dialog, ipcMain, utilityProcess, type BrowserWindow } from 'electron'
import { API_CHANNEL, CAMPAIGN_EXTENSION, type SaveOutcome } from '@shared/api'
import type { Result } from '@shared/result'
import { createDispatch } from '../../api'
import { childRunner } from '../../jobs/child-runner'
import type { MadeFile } from '../../jobs/jobs'
import { RESOURCES_DIR, WORKER_FILE } from '../../paths'
import { writeWhole } from '../../storage/files'
import { isFromOwnPage } from './security'

const UNKNOWN_SENDER: Result<never> = {
  ok: false,
  error: { code: 'invalid', message: 'Only Tablewright’s own page may ask.' },
}

async function askWhereAndSave(window: BrowserWindow, { name, bytes }: MadeFile): Promise<SaveOutcome> {
  const extension = extname(name).slice(1)
  const filters = [
    {
      name: extension === CAMPAIGN_EXTENSION ? 'Tablewright campaign' : extension.toUpperCase(),
      extensions: [extension],
    },
  ]
  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath: name, filters })
  if (canceled || !filePath) return { cancelled: true }
  writeWhole(filePath, bytes)
  return { savedAs: basename(filePath) }
}

export function serveApi(window: BrowserWindow, dataDir: string): void {
  const dispatch = createDispatch({
    dataDir,
    resourcesDir: RESOURCES_DIR,
    runJob: childRunner(() => {
      const child = utilityProcess.fork(WORKER_FILE)
      return { process: child, send: (job) => child.postMessage(job) }
    }),
    deliver: (file) => askWhereAndSave(window, file),
  })
  ipcMain.handle(API_CHANNEL, (event, method: unknown, request: unknown) =>
    event.sender === window.webContents && isFromOwnPage(event) ? dispatch(method, request) : UNKNOWN_SENDER,
  )
}

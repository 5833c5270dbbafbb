import { join } from 'node:path'
import { app, dialog } from 'electron'
import { messageOf } from '@shared/result'
import { serveApi } from './hosts/electron/ipc'
import { installMenu } from './hosts/electron/menu'
import { hardenBeforeReady, hardenSession } from './hosts/electron/security'
import { openMainWindow } from './hosts/electron/window'
import { dataDir } from './paths'
import { lockDataDir } from './storage/lock'

async function start(): Promise<void> {
  lockDataDir(dataDir())
  hardenBeforeReady()
  await app.whenReady()
  hardenSession()
  const window = openMainWindow(dataDir())
  serveApi(window, dataDir())
  installMenu(window)
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  app.on('window-all-closed', () => app.quit())
}

// An older Electron may wipe a newer one's profile, so each major version has its own. The logs refill a new one.
app.setPath('userData', join(dataDir(), 'profiles', `electron-${parseInt(process.versions.electron, 10)}`))

if (app.requestSingleInstanceLock()) {
  start().catch(async (error: unknown) => {
    console.error(messageOf(error))
    await app.whenReady()
    dialog.showErrorBox('Tablewright could not start', messageOf(error))
    app.exit(1)
  })
} else app.quit()

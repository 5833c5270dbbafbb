// The least that an Electron app can do to open a window, and to store an action as durably as Tablewright does.
const { fsyncSync, openSync, writeSync } = require('node:fs')
const { join } = require('node:path')
const { app, BrowserWindow, ipcMain } = require('electron')

const dataDir = process.env.TABLEWRIGHT_DATA_DIR
app.setPath('userData', join(dataDir, 'profile'))
const log = openSync(join(dataDir, 'log'), 'a')

ipcMain.handle('append', (_event, line) => {
  writeSync(log, `${line}\n`)
  fsyncSync(log)
  return line
})

app.whenReady().then(() => {
  const webPreferences = { preload: join(__dirname, 'preload.cjs') }
  return new BrowserWindow({ width: 1366, height: 768, webPreferences }).loadFile(join(__dirname, 'index.html'))
})
app.on('window-all-closed', () => app.quit())

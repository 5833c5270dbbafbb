#!/usr/bin/env node
const { existsSync } = require('node:fs')
const { join } = require('node:path')

const cli = join(__dirname, '../out/main/cli.js')
if (existsSync(cli)) require(cli)
else {
  console.error('tablewright: the app is not built yet. Run `npm install && npm run build` first.')
  process.exitCode = 1
}

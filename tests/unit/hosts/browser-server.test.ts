import { writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { serve } from '@main/hosts/browser/server'
import { TOKEN_HEADER } from '@shared/api'
import { tempDir } from '../support/temp-dir'

async function start() {
  const dir = tempDir()
  writeFileSync(join(dir, 'index.html'), 'the page')
  writeFileSync(join(dir, 'private.js'), 'not an asset')
  const { url, server } = await serve(0, dir, async (method) => ({ ok: true, value: method }))
  onTestFinished(() => void server.close())
  const { port, hash } = new URL(url)
  const send = (path, headers = {}, body) =>
    new Promise((resolve, reject) => {
      const options = { host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET', agent: false }
      request(options, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: (await response.toArray()).join('') }),
      )
        .on('error', reject)
        .end(body)
    })
  return { server, send, port, token: { [TOKEN_HEADER]: hash.replace('#token=', '') } }
}

test('it listens on the loopback address alone, and answers its own page', async () => {
  const { server, send, token } = await start()
  expect(server.address().address).toBe('127.0.0.1')
  expect(await send('/')).toMatchObject({
    body: 'the page',
    headers: { 'content-security-policy': expect.stringContaining("default-src 'none'") },
  })
  expect((await send('/api/startup', token, '{}')).body).toBe('{"ok":true,"value":"startup"}')
})

test('it refuses a foreign Host or Origin, and a missing or wrong token', async () => {
  const { send, token } = await start()
  const refused = [
    { ...token, host: 'example.test' },
    { ...token, origin: 'http://example.test' },
    {},
    { [TOKEN_HEADER]: 'x'.repeat(32) },
  ]
  const replies = await Promise.all(refused.map((headers) => send('/api/startup', headers, '{}')))
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 401, 401])
})

test('it serves nothing but the page and its assets, and survives a broken request', async () => {
  const { send, token } = await start()
  for (const path of ['/private.js', '/assets/../private.js', '/assets/..%2Fprivate.js'])
    expect((await send(path)).status).toBe(404)
  expect((await send('/api/startup', token, '{broken')).status).toBe(400)
})

test('a port that is taken is explained', async () => {
  const { port } = await start()
  await expect(serve(Number(port), '', null)).rejects.toThrow(`Port ${port} is in use`)
})

import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.mjs'

// The targets are those of Electron 25, the oldest runtime that the tests use.
export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node18',
      // Every launch, job and command first compiles the engine.
      minify: true,
      rollupOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/main/cli.ts', worker: 'src/main/jobs/worker.ts' },
        output: {
          format: 'cjs',
          // Plain ASCII is read faster.
          charset: 'ascii',
          // Chunks sit beside the entries so that __dirname means the same folder in all of them.
          chunkFileNames: '[name]-[hash].js',
          // Only `require` can find Typst from inside the packaged app's archive.
          dynamicImportInCjs: false,
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'node18',
      // A sandboxed preload script cannot load a chunk, so these two must share no code.
      rollupOptions: {
        input: { index: 'src/preload/index.ts', players: 'src/preload/players.ts' },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      target: 'chrome114',
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rollupOptions: { input: { index: 'src/renderer/index.html', players: 'src/renderer/players.html' } },
    },
  },
})

<script setup lang="ts">
import { FileUp, FolderUp, Trash2, Undo2 } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { StoredCatalogue } from '@shared/api/catalogues'
import { infoOf } from '@shared/systems/catalogue'
import { plural } from '@shared/text'
import { api } from '../../host'
import { useCampaign } from '../../stores/campaign'
import { useCatalogues } from '../../stores/catalogues'
import { useImports } from '../../stores/imports'
import { useNotices } from '../../stores/notices'
import { grouped } from '../../ui/grouped'
import IconButton from '../../ui/IconButton.vue'
import { useStoredCatalogues } from './use-stored-catalogues'

const WHERE: Record<string, string> = {
  sr3: 'The Shadowrun Character Generator (criticalfault, on GitHub) keeps its lists as .json files in src/data/SR3.',
  sr4: 'Chummer 4 keeps its lists as .xml files in the folder “data”, beside the program.',
  gurps:
    'GCS keeps its lists in the folder “Master Library”, usually under GCS in your home folder: .eqp, .skl, .adq, .spl, .gct and .body files.',
}

const { system } = useCampaign().settings
const [catalogues, imports, notices] = [useCatalogues(), useImports(), useNotices()]
const stored = useStoredCatalogues()
const folders = computed(() => grouped(stored.value ?? [], ({ path }) => path.replace(/\/.*/s, '')))
const lastChange = computedAsync(async () => {
  void catalogues.version
  const reply = await api.lastCatalogueChange({ system })
  return reply.ok ? reply.value : null
}, null)

function sizeOf(files: StoredCatalogue[]): string {
  const count = files.reduce((total, { count }) => total + (count ?? 0), 0)
  const damaged = files.some(({ count }) => count === null)
  return damaged ? 'Damaged: remove it, and import it again' : plural(count, 'entry', 'entries')
}

async function remove(name: string, files: StoredCatalogue[]): Promise<void> {
  const reply = await catalogues.change(
    [],
    files.map(({ id }) => id),
    `Removed the catalogue ${name}`,
  )
  if (!reply.ok) notices.fail(reply.error.message)
}
</script>

<template>
  <section v-if="stored" class="card stack" aria-label="Catalogues">
    <header class="row">
      <h3 class="grow">Catalogues, for every {{ infoOf(system)?.name }} campaign</h3>
      <IconButton
        v-if="lastChange"
        :icon="Undo2"
        :label="`Take back: ${lastChange.summary}`"
        @click="catalogues.undo(lastChange)"
      />
      <button type="button" class="button compact" @click="imports.pickFolder()">
        <FolderUp :size="14" /> Import a folder
      </button>
      <button type="button" class="button compact" @click="imports.pickFiles()">
        <FileUp :size="14" /> Import files
      </button>
    </header>
    <p v-if="!stored.length" class="muted">
      Tablewright comes with no publisher’s lists, but your players’ tools have them. {{ WHERE[system] }} A spreadsheet
      of your own works too, with headings such as Name, Price and Damage.
    </p>
    <ul v-else>
      <li v-for="[name, files] in folders" :key="name" class="row folder">
        <details v-if="files[0]?.path !== name || files.length > 1" class="grow">
          <summary>
            {{ name }} <span class="caption">{{ plural(files.length, 'file') }}, {{ sizeOf(files) }}</span>
          </summary>
          <ul>
            <li v-for="file in files" :key="file.id" class="row">
              <span class="grow clipped">{{ file.path.slice(name.length + 1) }}</span>
              <span class="caption">{{ sizeOf([file]) }}</span>
              <IconButton :icon="Trash2" :label="`Remove ${file.path}`" @click="remove(file.path, [file])" />
            </li>
          </ul>
        </details>
        <p v-else class="grow clipped">
          {{ name }} <span class="caption">{{ sizeOf(files) }}</span>
        </p>
        <IconButton :icon="Trash2" :label="`Remove the catalogue ${name}`" @click="remove(name, files)" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  gap: 6px;
}
.folder {
  flex-wrap: nowrap;
  align-items: start;
}
summary,
.folder > p {
  line-height: var(--control-height);
}
details ul {
  padding-left: 18px;
}
</style>

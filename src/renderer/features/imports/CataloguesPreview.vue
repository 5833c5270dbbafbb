<script setup lang="ts">
import { computed } from 'vue'
import { catalogueAt, type Catalogue } from '@shared/api/catalogues'
import type { Previews } from '@shared/api/imports'
import type { Result } from '@shared/model/result'
import { kindOfWare } from '@shared/model/wares'
import { infoOf } from '@shared/systems/catalogue'
import { formatNumber, plural } from '@shared/text'
import { useCatalogues } from '../../stores/catalogues'
import { grouped } from '../../ui/grouped'
import { useStoredCatalogues } from '../library/use-stored-catalogues'
import { shelfTitle } from '../library/ware-words'
import ImportStep from './ImportStep.vue'

const MOST_WARNINGS = 300

const { preview } = defineProps<{ preview: Previews['catalogues']; paths: string[] }>()
const catalogues = useCatalogues()
const stored = useStoredCatalogues()
const total = computed(() =>
  plural(
    preview.catalogues.reduce((sum, { entries }) => sum + entries.length, 0),
    'entry',
    'entries',
  ),
)
const warnings = computed(() => preview.catalogues.flatMap(({ warnings }) => warnings))

function contentsOf({ entries }: Catalogue): string {
  const shelves = [...grouped(entries, kindOfWare)]
  return shelves.map(([kind, { length }]) => `${shelfTitle(kind)} ${formatNumber(length)}`).join(', ')
}

function stateOf({ path }: Catalogue): string {
  const former = catalogueAt(
    stored.value ?? [],
    path,
    preview.catalogues.map((each) => each.path),
  )
  return former ? `Replaces ${plural(former.count ?? 0, 'entry', 'entries')}` : 'New'
}

function step(): Promise<Result<unknown>> {
  const add = preview.catalogues.map(({ path, entries }) => ({ path, entries }))
  return catalogues.change(add, [], `Imported ${total.value} into the library`)
}
</script>

<template>
  <ImportStep :label="`Import ${total}`" :paths="paths" :step="step">
    <p class="muted">For the library of every {{ infoOf(preview.system)?.name }} campaign. No sheet changes.</p>
    <details v-if="warnings.length">
      <summary>{{ plural(warnings.length, 'remark') }} on what was guessed or is not played</summary>
      <ul class="bullets small">
        <li v-for="(warning, index) in warnings.slice(0, MOST_WARNINGS)" :key="index">{{ warning }}</li>
        <li v-if="warnings.length > MOST_WARNINGS">The command <code>tablewright inspect</code> lists them all.</li>
      </ul>
    </details>
    <table>
      <thead>
        <tr>
          <th>File</th>
          <th>Holds</th>
          <th><span class="visually-hidden">State</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="each in preview.catalogues" :key="each.path">
          <td>{{ each.path }}</td>
          <td class="small">{{ contentsOf(each) }}</td>
          <td class="caption">{{ stored && stateOf(each) }}</td>
        </tr>
      </tbody>
    </table>
  </ImportStep>
</template>

<style scoped>
td:first-child {
  overflow-wrap: anywhere;
}
</style>

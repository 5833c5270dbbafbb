<script setup lang="ts">
import { BookmarkPlus, ChevronDown, ChevronUp, Plus, Trash2 } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import type { Effect } from '@shared/model/effects'
import { valueAt } from '@shared/model/patches'
import type { Values } from '@shared/model/step-request'
import { capitalised } from '@shared/text'
import { useCampaign } from '../../stores/campaign'
import { useCatalogues } from '../../stores/catalogues'
import { useRuleEditor } from '../../stores/rule-editor'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'
import IconButton from '../../ui/IconButton.vue'
import { selectName } from '../../ui/keyboard'
import ItemEffects from '../rules/ItemEffects.vue'
import ContactLinks from './ContactLinks.vue'
import LibraryMenu from './LibraryMenu.vue'
import RollButton from './RollButton.vue'
import { useSheet, type Column } from './sheet-context'
import SheetField from './SheetField.vue'

/** Edits one of the sheet's lists. */
const props = defineProps<{
  title: string
  list: string
  noun: string
  columns: Column[]
  /** Heads a column for the number that the engine gives each item. */
  derived?: string
}>()

const campaign = useCampaign()
const catalogues = useCatalogues()
const { character, view } = useSheet()
const suggestions = ref<string[]>([])
const element = useTemplateRef('element')
const openId = ref<string | null>(null)
const items = computed(
  () =>
    valueAt(character.value.sheet, [props.list]) as {
      id: string
      name: string
      effects?: Effect[]
    }[],
)
const onRow = computed(() => props.columns.filter(({ more }) => !more))
const inDetails = computed(() => props.columns.filter(({ more }) => more))
const editor = useRuleEditor()
const carriesEffects = computed(() => !!editor.vocabulary?.lists[props.list]?.reach)
const hasDetails = computed(() => inDetails.value.length > 0 || carriesEffects.value)
const toolsWidth = computed(() => {
  const canRoll = items.value.some(({ id }) => view.value?.items[id]?.offer)
  return canRoll ? 106 : 73
})

function fieldOf(
  { key, label, options, placeholder }: Column,
  index: number,
): InstanceType<typeof SheetField>['$props'] {
  const fullLabel =
    key === 'name' ? `${capitalised(props.noun)} name` : `${items.value[index]?.name} ${label.toLowerCase()}`
  const names = key === 'name' && isUnnamed(index) ? suggestions.value : undefined
  return {
    path: ['sheet', props.list, index, ...key.split('.')],
    label,
    fullLabel,
    options,
    placeholder,
    suggestions: names,
  }
}

function isUnnamed(index: number): boolean {
  return items.value[index]?.name === `New ${props.noun}`
}

let lastTyped = ''
async function suggest(typed: string): Promise<void> {
  lastTyped = typed
  const found = await catalogues.search(typed, [props.list])
  if (typed === lastTyped) suggestions.value = [...new Set(found.map(({ ware }) => ware.name))]
}

function append(value: Values): Promise<unknown> {
  const input = { id: character.value.id, path: ['sheet', props.list], value, label: props.noun }
  return campaign.act({ name: 'character.add-item', input })
}

function keep(itemId: string): void {
  void campaign.act({ name: 'library.save-item', input: { id: character.value.id, list: props.list, itemId } })
}

async function add(): Promise<void> {
  if (!(await append({ name: `New ${props.noun}` }))) return
  void suggest('')
  await selectName('tbody:last-of-type input', element.value)
}

function remove(itemId: string): void {
  void campaign.act({
    name: 'character.remove-item',
    input: { id: character.value.id, path: ['sheet', props.list], itemId, label: props.noun },
  })
}
</script>

<template>
  <section ref="element" class="card" :aria-label="title">
    <header class="row">
      <h2 class="grow">{{ title }}</h2>
      <LibraryMenu :list="list" :noun="noun" />
      <button type="button" class="button compact" @click="add"><Plus :size="14" /> Add {{ noun }}</button>
    </header>
    <table v-if="items.length">
      <thead>
        <tr>
          <th v-for="column in onRow" :key="column.key" :style="{ width: column.width && `${column.width}px` }">
            {{ column.label }}
          </th>
          <th v-if="derived" class="figure derived">{{ derived }}</th>
          <th :style="{ width: `${toolsWidth}px` }"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody v-for="(item, index) in items" :key="item.id">
        <tr>
          <td
            v-for="column in onRow"
            :key="column.key"
            class="printed"
            @input="column.key === 'name' && isUnnamed(index) && suggest(($event.target as HTMLInputElement).value)"
          >
            <SheetField v-if="column.applies?.(item as never) ?? true" v-bind="fieldOf(column, index)" label-hidden />
          </td>
          <td v-if="derived" class="figure derived">
            <ExplainedNumber v-if="view?.items[item.id]?.figure" :figure="view.items[item.id]!.figure!" />
          </td>
          <td class="figure">
            <RollButton :item-id="item.id" />
            <IconButton
              v-if="hasDetails"
              :icon="openId === item.id ? ChevronUp : ChevronDown"
              :label="`Details of ${item.name}`"
              :aria-expanded="openId === item.id"
              @click="openId = openId === item.id ? null : item.id"
            />
            <IconButton
              v-else
              :icon="BookmarkPlus"
              :label="`Save ${item.name} in the library`"
              @click="keep(item.id)"
            />
            <IconButton :icon="Trash2" :label="`Remove ${item.name}`" @click="remove(item.id)" />
          </td>
        </tr>
        <tr v-if="openId === item.id">
          <td :colspan="onRow.length + (derived ? 2 : 1)">
            <div class="opened stack">
              <div v-if="inDetails.length" class="details sheet-grid">
                <SheetField
                  v-for="column in inDetails.filter(({ applies }) => applies?.(item as never) ?? true)"
                  :key="column.key"
                  :class="{ wide: column.key === 'notes' }"
                  v-bind="fieldOf(column, index)"
                />
              </div>
              <div class="row">
                <ItemEffects v-if="carriesEffects" :character-id="character.id" :list="list" :item="item" />
                <button type="button" class="button compact" @click="keep(item.id)">
                  <BookmarkPlus :size="14" /> Save in the library
                </button>
              </div>
            </div>
          </td>
        </tr>
        <tr v-else-if="item.effects?.length">
          <td class="effects" :colspan="onRow.length">
            <ItemEffects :character-id="character.id" :list="list" :item="item" />
          </td>
        </tr>
        <tr v-if="list === 'contacts'">
          <td class="effects" :colspan="onRow.length"><ContactLinks :contact="item" /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  margin-top: 4px;
  table-layout: fixed;
}
th,
td {
  padding: 0 6px 0 0;
}
th {
  padding-block: 2px;
  padding-left: 5px;
}
td > .check {
  display: flex;
  padding-left: 5px;
}
tbody {
  border-top: 1px solid var(--line);
}
tbody tr {
  border: 0;
}
.derived {
  width: 56px;
  padding-right: 12px;
}
.details {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
}
.wide {
  grid-column: 1 / -1;
}
td.effects {
  padding: 0 0 4px 5px;
}
.opened {
  gap: 8px;
  margin: 2px 0 8px;
  padding-left: 10px;
  border-left: 2px solid var(--accent);
}
</style>

<script setup lang="ts">
import { ChevronDown, ChevronUp, Plus, Trash2 } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { valueAt } from '@shared/patches'
import { capitalised } from '@shared/text'
import { useCampaign } from '../../stores/campaign'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'
import IconButton from '../../ui/IconButton.vue'
import RollButton from './RollButton.vue'
import { useSheet, type Column } from './sheet-context'
import SheetField from './SheetField.vue'

/** Edits the sheet's list `list`. `derived` heads a column for the number that the engine gives each item. */
const props = defineProps<{ title: string; list: string; noun: string; columns: Column[]; derived?: string }>()

const campaign = useCampaign()
const { character, view } = useSheet()
const element = useTemplateRef('element')
const openId = ref<string | null>(null)
const items = computed(() => valueAt(character.value.sheet, [props.list]) as { id: string; name: string }[])
const onRow = computed(() => props.columns.filter(({ more }) => !more))
const inDetails = computed(() => props.columns.filter(({ more }) => more))
const toolsWidth = computed(() => {
  const canRoll = items.value.some(({ id }) => view.value?.items[id]?.offer)
  return 40 + (canRoll ? 33 : 0) + (inDetails.value.length ? 33 : 0)
})

function fieldOf(
  { key, label, options, placeholder }: Column,
  index: number,
): InstanceType<typeof SheetField>['$props'] {
  const fullLabel =
    key === 'name' ? `${capitalised(props.noun)} name` : `${items.value[index]?.name} ${label.toLowerCase()}`
  return { path: ['sheet', props.list, index, ...key.split('.')], label, fullLabel, options, placeholder }
}

async function add(): Promise<void> {
  const input = {
    id: character.value.id,
    path: ['sheet', props.list],
    value: { name: `New ${props.noun}` },
    label: props.noun,
  }
  if (!(await campaign.act({ name: 'character.add-item', input }))) return
  await nextTick()
  const name = element.value?.querySelector<HTMLInputElement>('tbody:last-of-type input')
  name?.focus()
  name?.select()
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
          <td v-for="column in onRow" :key="column.key"><SheetField v-bind="fieldOf(column, index)" label-hidden /></td>
          <td v-if="derived" class="figure derived">
            <ExplainedNumber v-if="view?.items[item.id]?.figure" :figure="view.items[item.id]!.figure!" />
          </td>
          <td class="figure">
            <RollButton :item-id="item.id" />
            <IconButton
              v-if="inDetails.length"
              :icon="openId === item.id ? ChevronUp : ChevronDown"
              :label="`Details of ${item.name}`"
              :aria-expanded="openId === item.id"
              @click="openId = openId === item.id ? null : item.id"
            />
            <IconButton :icon="Trash2" :label="`Remove ${item.name}`" @click="remove(item.id)" />
          </td>
        </tr>
        <tr v-if="openId === item.id">
          <td :colspan="onRow.length + (derived ? 2 : 1)">
            <div class="details sheet-grid">
              <SheetField v-for="column in inDetails" :key="column.key" v-bind="fieldOf(column, index)" />
            </div>
          </td>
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
  padding: 2px 6px 2px 0;
  vertical-align: top;
}
tbody tr {
  border: 0;
}
.derived {
  width: 56px;
  padding-right: 12px;
}
td.derived {
  padding-top: 7px;
}
.details {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  margin: 2px 0 8px;
  padding-left: 10px;
  border-left: 2px solid var(--accent);
}
</style>

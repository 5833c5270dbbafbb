<script setup lang="ts">
import { ChartColumn, Dices } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import type { Field } from '@shared/api/views'
import { MAX_TEXT_LENGTH, type Json } from '@shared/model/schema'
import { pickFiles } from '../../ui/local-files'
import OddsBars from '../../ui/OddsBars.vue'
import { readTextFile } from '../../ui/read-text-file'
import RuleTag from '../../ui/RuleTag.vue'
import GameWidget from './GameWidget.vue'
import KeyedLabel from './KeyedLabel.vue'

const MOST_BUTTONS = 4
const MOST_BUTTON_LETTERS = 44

/** `insist` shows an error even on a field that is untouched or still being typed in. */
const {
  field,
  entered = undefined,
  insist,
  letter = undefined,
} = defineProps<{ field: Field; entered?: Json; insist: boolean; letter?: string }>()
const emit = defineEmits<{ enter: [value: Json] }>()

const id = useId()
const isFocused = ref(false)
const isCharted = ref(false)
const value = computed(() => entered ?? field.value)
const problem = computed(() => (insist || entered !== undefined ? field.error : undefined))
const isWrong = computed(() => !!problem.value && (insist || !isFocused.value))
const asButtons = computed(
  () =>
    field.kind === 'choice' &&
    field.options.length > 1 &&
    field.options.length <= MOST_BUTTONS &&
    field.options.map(({ label }) => label).join('').length <= MOST_BUTTON_LETTERS,
)
const isGroup = computed(() => asButtons.value || field.kind === 'many' || field.kind === 'widget')
const placeholder = computed(() => {
  if (field.kind === 'dice') return `Real dice, if any: ${field.placeholder.toLowerCase()}`
  return field.kind === 'spot' ? 'Click the floor plan' : undefined
})
const control = computed(() => ({
  id,
  name: field.key,
  'aria-keyshortcuts': letter && `Alt+${letter.toUpperCase()}`,
  'aria-invalid': isWrong.value,
  'aria-describedby': `${id}-note`,
}))

function enterText(event: Event): void {
  emit('enter', (event.target as HTMLInputElement).value)
}

function toggleOption(option: string): void {
  const chosen = value.value as string[]
  emit('enter', chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option])
}

function enterFile(): void {
  pickFiles('', async ([file]) => {
    const text = await readTextFile(file, MAX_TEXT_LENGTH)
    if (text !== null) emit('enter', text)
  })
}
</script>

<template>
  <div
    class="field"
    :class="[field.kind, { buttons: asButtons, wide: field.kind === 'text' && field.multiline }]"
    :data-key="letter"
    :role="isGroup ? 'group' : undefined"
    :aria-labelledby="isGroup ? `${id}-label` : undefined"
    @focusin="isFocused = true"
    @focusout="isFocused = false"
  >
    <div v-if="field.kind === 'toggle'" class="box">
      <label class="check">
        <input v-bind="control" type="checkbox" :checked="value === true" @change="emit('enter', value !== true)" />
        <KeyedLabel :text="field.label" :letter="letter" />
      </label>
      <RuleTag v-if="field.ruleId" :rule-id="field.ruleId" short />
    </div>
    <p v-else-if="field.kind === 'dice'" class="row">
      <Dices :size="17" />
      <label :for="id" class="grow"
        ><strong><KeyedLabel :text="field.label" :letter="letter" /></strong> · {{ field.summary }}</label
      >
      <button
        v-if="field.chart"
        type="button"
        class="odds caption"
        :title="field.chart.title"
        :aria-expanded="isCharted"
        @click="isCharted = !isCharted"
      >
        {{ field.odds }} <ChartColumn :size="14" />
      </button>
      <span v-else class="caption">{{ field.odds }}</span>
    </p>
    <p v-else class="caption">
      <component :is="isGroup ? 'span' : 'label'" :id="`${id}-label`" :for="isGroup ? undefined : id"
        ><KeyedLabel :text="field.label" :letter="letter"
      /></component>
      <RuleTag v-if="field.ruleId" :rule-id="field.ruleId" short />
    </p>

    <template v-if="field.kind === 'dice' && field.chart && isCharted">
      <OddsBars :chart="field.chart" />
      <p class="caption">{{ field.chart.title }}</p>
    </template>

    <div v-if="field.kind === 'choice' && asButtons" class="segments">
      <label v-for="option in field.options" :key="option.value" :title="option.disabled">
        <input
          type="radio"
          :name="field.key"
          :value="option.value"
          :checked="option.value === value"
          :disabled="!!option.disabled"
          @change="enterText"
        />
        <span class="clipped">{{ option.label }}</span>
      </label>
    </div>
    <select v-else-if="field.kind === 'choice'" v-bind="control" :value="value" @change="enterText">
      <option v-for="option in field.options" :key="option.value" :value="option.value" :disabled="!!option.disabled">
        {{ option.label }}{{ option.disabled ? ` (${option.disabled})` : '' }}
      </option>
    </select>
    <div v-else-if="field.kind === 'many'" class="options row">
      <label v-for="option in field.options" :key="option.value" class="check" :title="option.disabled">
        <input
          type="checkbox"
          :name="field.key"
          :checked="(value as string[]).includes(option.value)"
          :disabled="!!option.disabled"
          @change="toggleOption(option.value)"
        />
        {{ option.label }}
      </label>
    </div>
    <GameWidget
      v-else-if="field.kind === 'widget'"
      :widget="field.widget"
      :model-value="value"
      @update:model-value="emit('enter', $event ?? null)"
    />
    <textarea
      v-else-if="field.kind === 'text' && field.multiline"
      v-bind="control"
      rows="6"
      :value="String(value)"
      @input="enterText"
    />
    <input
      v-else-if="field.kind !== 'toggle'"
      v-bind="control"
      type="text"
      autocomplete="off"
      :value="value"
      :placeholder="placeholder"
      @input="enterText"
      @focus="($event.target as HTMLInputElement).select()"
    />

    <p
      v-if="problem ?? field.hint"
      :id="`${id}-note`"
      class="note"
      :class="isWrong ? 'error' : 'caption'"
      :role="isWrong ? 'alert' : undefined"
    >
      {{ problem ?? field.hint }}
    </p>
    <div v-if="field.kind === 'text' && field.acceptsFile">
      <button type="button" class="button compact" @click="enterFile">From a file…</button>
    </div>
  </div>
</template>

<style scoped>
.field {
  flex: 1 1 170px;
}
.number {
  flex: 0 1 112px;
}
.number:has(.error) {
  flex-basis: 230px;
}
.buttons,
.toggle {
  flex: 0 1 auto;
}
.toggle {
  align-self: flex-end;
}
.box {
  display: flex;
  align-items: center;
}
.many,
.widget,
.dice,
.wide {
  flex-basis: 100%;
}
.dice {
  gap: 5px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--accent-wash);
}
.dice > .row {
  row-gap: 0;
}
.dice label {
  flex: 1 1 auto;
}
input {
  /* Room for the error beneath it. */
  scroll-margin-bottom: 44px;
}
.odds {
  display: inline-flex;
  gap: 5px;
  align-items: center;
  min-height: 24px;
}
.odds:hover {
  color: var(--text);
}
.options {
  gap: 0 14px;
}
.note {
  white-space: pre-line;
}
.segments {
  display: flex;
  min-height: var(--control-height);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
}
.segments label {
  position: relative;
  display: flex;
  align-items: center;
  min-width: 0;
  padding: 0 10px;
  border-radius: 5px;
}
.segments input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
.segments label:has(:checked) {
  background: var(--accent-wash);
  box-shadow: inset 0 -2px var(--accent);
  color: var(--accent-text);
}
.segments label:has(:focus-visible) {
  outline: 2px solid var(--accent-text);
}
.segments label:has(:disabled) {
  opacity: 0.5;
}
</style>

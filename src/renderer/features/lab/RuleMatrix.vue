<script setup lang="ts">
import { computed } from 'vue'
import type { RuleView } from '@shared/api/views'
import type { SettingValue } from '@shared/model/records'
import { clamp } from '@shared/numbers'
import { readNumber } from '@shared/text'
import { useQuery } from '../../stores/use-query'
import { useComparison, type Side } from './comparison-store'

type Setting = RuleView['settings'][number]

const comparison = useComparison()
const rules = useQuery('rules', () => ({}))
const listed = computed(() => rules.value?.filter(({ alwaysOn, settings }) => !alwaysOn || settings.length > 0) ?? [])
const sides = computed(() => comparison.sides.filter(({ preset }) => preset !== 'none'))

function isOn(side: Side, { id, alwaysOn }: RuleView): boolean {
  return alwaysOn || !!comparison.rulesOf(side)[id]?.on
}

function valueOf(side: Side, { id }: RuleView, { key, initial }: Setting): SettingValue {
  return comparison.rulesOf(side)[id]?.settings[key] ?? initial
}

function set(side: Side, rule: RuleView, setting: Setting, event: Event): void {
  const input = event.target as HTMLInputElement
  let value: SettingValue = setting.kind === 'toggle' ? input.checked : input.value
  if (setting.kind === 'number') {
    value = clamp(Math.round(readNumber(input.value) ?? setting.initial), setting.min, setting.max)
    input.value = String(value)
  }
  comparison.change(side, rule.id, { settings: { [setting.key]: value } })
}
</script>

<template>
  <div class="matrix">
    <div v-for="rule in listed" :key="rule.id" class="rule">
      <div class="line">
        <label v-for="(side, index) in sides" :key="index" class="check caption">
          <input
            type="checkbox"
            :aria-label="`${rule.name} in ${'AB'[index]}`"
            :checked="isOn(side, rule)"
            :disabled="rule.alwaysOn"
            @change="comparison.change(side, rule.id, { on: !isOn(side, rule) })"
          />
          {{ 'AB'[index] }}
        </label>
        <span class="grow" :title="rule.description">{{ rule.name }}</span>
      </div>
      <details v-if="rule.settings.length" class="settings" :open="rule.alwaysOn">
        <summary class="caption">Settings</summary>
        <div v-for="setting in rule.settings" :key="setting.key">
          <p class="caption">{{ setting.label }}</p>
          <div class="line">
            <label v-for="(side, index) in sides" :key="index" class="check grow caption">
              {{ 'AB'[index] }}
              <select
                v-if="setting.kind === 'choice'"
                :aria-label="`${setting.label} in ${'AB'[index]}`"
                :value="valueOf(side, rule, setting)"
                @change="set(side, rule, setting, $event)"
              >
                <option v-for="{ value, label } in setting.options" :key="value" :value="value">{{ label }}</option>
              </select>
              <input
                v-else
                :type="setting.kind === 'toggle' ? 'checkbox' : 'text'"
                :aria-label="`${setting.label} in ${'AB'[index]}`"
                :value="valueOf(side, rule, setting)"
                :checked="valueOf(side, rule, setting) === true"
                @change="set(side, rule, setting, $event)"
              />
            </label>
          </div>
        </div>
      </details>
    </div>
  </div>
</template>

<style scoped>
.matrix {
  margin-top: 4px;
  columns: 270px;
}
.rule {
  break-inside: avoid;
}
.line {
  display: flex;
  gap: 8px;
  align-items: center;
}
.check {
  gap: 3px;
}
.settings {
  margin: 0 0 4px 16px;
}
</style>

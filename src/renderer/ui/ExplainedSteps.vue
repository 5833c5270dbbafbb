<script setup lang="ts">
import type { Explained } from '@shared/model/explanation'
import { formatNumber, signed } from '@shared/text'
import ChangeRuleButton from './ChangeRuleButton.vue'
import RuleTag from './RuleTag.vue'

/** `plain` leaves out the rules' tags, and the buttons that change them. */
defineProps<{ label: string; explained: Explained; plain?: boolean }>()
</script>

<template>
  <dl class="steps">
    <div class="total">
      <dt>{{ label }}<ChangeRuleButton v-if="!plain" :label="label" :explained="explained" /></dt>
      <dd class="figure">{{ formatNumber(explained.value) }}</dd>
    </div>
    <div v-for="(step, index) in explained.steps" :key="index" class="step">
      <dt>
        {{ step.label }}
        <RuleTag
          v-if="!plain && step.ruleId && step.ruleId !== explained.steps[index - 1]?.ruleId"
          :rule-id="step.ruleId"
          :beside="step.label"
        />
        <ChangeRuleButton
          v-if="!plain && (step.name || step.ruleId)"
          :label="step.label"
          :explained="{ value: step.amount, steps: [], name: step.name }"
          :rule-id="step.ruleId"
        />
      </dt>
      <dd class="figure">
        <template v-if="step.applied">{{ index === 0 ? formatNumber(step.amount) : signed(step.amount) }}</template>
        <del v-else title="Not applied">{{ signed(step.amount) }}</del>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.steps > div {
  display: flex;
  gap: 14px;
  justify-content: space-between;
}
dt {
  min-width: 0;
}
/* It hangs in the gap, so that it seldom takes a line of its own. */
dt > .pencil {
  margin-right: -16px;
}
.total {
  font-weight: 600;
}
.step {
  padding-left: 8px;
  border-left: 2px solid var(--line);
  color: var(--muted);
  font-size: var(--small);
}
</style>

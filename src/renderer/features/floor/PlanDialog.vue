<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { Command } from '@shared/api/commands'
import { UNIT_NAMES } from '@shared/floor/words'
import { MAX_PLAN_SIDE, type FloorPlan } from '@shared/model/floor-plans'
import { formatNumber, readNumber } from '@shared/text'
import { useCampaign } from '../../stores/campaign'
import AppDialog from '../../ui/AppDialog.vue'
import LabelledField from '../../ui/LabelledField.vue'

/** For the scale, `measured` is the length that was dragged over, as the plan has it now. */
export type Question = { kind: 'name' | 'size' } | { kind: 'scale'; measured: number }

const { plan, question } = defineProps<{ plan: FloorPlan; question: Question }>()
const emit = defineEmits<{ close: []; done: [] }>()

const unit = UNIT_NAMES[plan.grid]
const { title, fields } = {
  name: { title: 'Rename the floor plan', fields: { Name: plan.name } },
  size: {
    title: 'Resize the floor plan',
    fields: { [`Width in ${unit}`]: String(plan.width), [`Height in ${unit}`]: String(plan.height) },
  },
  scale: { title: 'How long is that line?', fields: { [`Length in ${unit}`]: '' } },
}[question.kind]

const campaign = useCampaign()
const typed = reactive<Record<string, string>>({ ...fields })
const error = ref('')

/** Or what is wrong with the answer. */
function commandOf(answers: string[]): Command | string {
  const planId = plan.id
  if (question.kind === 'name') return { name: 'plan.rename', input: { planId, name: answers[0] ?? '' } }
  const numbers = answers.map((each) => readNumber(each.replace(plan.grid === 'hex' ? /yds?\s*$/ : /m\s*$/, '')) ?? 0)
  const [first = 0, second = 0] = numbers
  if (question.kind === 'scale')
    return first > 0
      ? { name: 'plan.scale', input: { planId, factor: first / question.measured } }
      : `Type the length as a number of ${unit}, such as 5.`
  return numbers.every((side) => side >= 1 && side <= MAX_PLAN_SIDE)
    ? { name: 'plan.resize', input: { planId, width: first, height: second } }
    : `Each side is a number from 1 to ${formatNumber(MAX_PLAN_SIDE)}.`
}

let isSaving = false
async function save(): Promise<void> {
  const command = commandOf(Object.values(typed))
  if (typeof command === 'string') return void (error.value = command)
  if (isSaving) return
  isSaving = true
  const result = await campaign.run(command)
  isSaving = result.ok
  if (result.ok) emit('done')
  else error.value = result.error.message
}
</script>

<template>
  <AppDialog :title="title" @close="emit('close')">
    <form class="stack" :aria-label="title" @submit.prevent="save">
      <div class="row">
        <LabelledField v-for="(_, label) in typed" :key="label" v-slot="{ control }" class="grow" :label="label">
          <input v-bind="control" v-model="typed[label]" type="text" autocomplete="off" />
        </LabelledField>
      </div>
      <p v-if="error" class="error" role="alert">{{ error }}</p>
      <div class="row">
        <button type="submit" class="button primary">Save</button>
        <button type="button" class="button quiet" @click="emit('close')">Cancel</button>
      </div>
    </form>
  </AppDialog>
</template>

<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useEventListener } from '@vueuse/core'
import { REVEAL_KEY, type FormItem } from '@shared/api/views'
import type { Failure } from '@shared/model/result'
import type { Json } from '@shared/model/schema'
import type { Values } from '@shared/model/step-request'
import { useActions, type OpenForm, type Submission } from '../../stores/actions'
import { useCampaign } from '../../stores/campaign'
import { useDrafts } from '../../stores/drafts'
import { useQuery } from '../../stores/use-query'
import { isOnScreen } from '../../ui/keyboard'
import { hasCommandKey, keyName } from '../../ui/keys'
import RuleTag from '../../ui/RuleTag.vue'
import AttackForecast from './AttackForecast.vue'
import FormItems from './FormItems.vue'
import { useFieldKeys } from './use-field-keys'
import { useFloorLink } from './use-floor-link'
import { useTargetPicking } from './use-target-picking'

const MOST_PINNED = 3

/** Draws any step of any procedure. Give it `form.key` as its key. */
const { form } = defineProps<{ form: OpenForm }>()

const actions = useActions()
const campaign = useCampaign()
const drafts = useDrafts()
const element = useTemplateRef('element')
const flowId = 'flowId' in form.request.target && !form.request.held ? form.request.target.flowId : null
const values = computed(() => (drafts.values.get(form.key) ?? form.request.values) as Values)
const view = useQuery('form', () =>
  actions.onTable?.key === form.key ? { ...form.request, values: values.value } : null,
)
const failure = ref<Failure | null>(null)
const wasTried = ref(false)

const folded = computed(() => view.value?.items.filter(({ more }) => more) ?? [])
const unfolded = computed(() => view.value?.items.filter(({ more }) => !more) ?? [])
const fields = computed(() =>
  [...unfolded.value, ...folded.value, ...(view.value?.forecast?.items ?? [])].flatMap((item) =>
    'field' in item ? [item.field] : [],
  ),
)
const hasTextArea = computed(() => fields.value.some((field) => field.kind === 'text' && field.multiline))
/** The dice stay by the button while the rest scrolls, unless they are many, or belong under headings. So does revealing. */
const pinned = computed<FormItem[]>(() => {
  const dice = unfolded.value.filter((item) => 'field' in item && item.field.kind === 'dice')
  const areTooMany = dice.length > MOST_PINNED || (dice.length > 1 && unfolded.value.some((item) => 'heading' in item))
  const reveal = unfolded.value.filter((item) => 'field' in item && item.field.key === REVEAL_KEY)
  return [...reveal, ...(areTooMany ? [] : dice)]
})
const letters = useFieldKeys(element, fields)
const shared = computed(() => ({
  values: values.value,
  letters: letters.value,
  insist: wasTried.value,
  onEnter: enter,
}))
const foldedInUse = computed(() => folded.value.some((item) => 'field' in item && item.field.key in values.value))
/** An objection can also arise only as the step is carried out. */
const objections = computed(() =>
  view.value?.objections.length ? view.value.objections : failure.value?.code === 'objection' ? [failure.value] : [],
)
const error = computed(
  () =>
    view.value?.blocked ??
    (failure.value?.code === 'objection' || failure.value?.field ? null : failure.value?.message),
)

function enter(key: string, value: Json): void {
  failure.value = null
  // A spot that was aimed at would outrank the target that is picked after it.
  const unaimed = key === 'target' && 'spot' in values.value ? { spot: '' } : {}
  drafts.set(form.key, { ...values.value, ...unaimed, [key]: value })
}

useTargetPicking(fields, values, enter)
useFloorLink(element, view, fields, enter)

async function submit(how: Submission = {}): Promise<void> {
  failure.value = await actions.submit(form, values.value, how)
  if (!failure.value) return
  wasTried.value = true
  await nextTick()
  const wrong = element.value?.querySelector<HTMLElement>('[aria-invalid=true]')
  wrong?.closest('details')?.setAttribute('open', '')
  wrong?.focus()
}

function onEnter(event: KeyboardEvent): void {
  const target = event.target as HTMLElement
  if (event.shiftKey || target.matches('button, summary') || (target.matches('textarea') && !hasCommandKey(event)))
    return
  event.preventDefault()
  void submit()
}

// From the screen too, where an undo leaves the keys.
useEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !event.shiftKey || (event.target as HTMLElement).matches('textarea')) return
  if (!element.value || !(element.value.contains(event.target as Node) || isOnScreen(event))) return
  event.preventDefault()
  void submit({ rollsNpcs: true })
})

/** Clicking something open leaves the cursor in its field, so that Enter still does what the button says. */
function keepCursor(event: MouseEvent): void {
  if ((event.target as HTMLElement).closest('summary, [aria-expanded]')) event.preventDefault()
}

function onEscape(): void {
  // Escape never cancels a flow, whose dice are already rolled. It hands the keys back to the screen.
  if (flowId) (document.activeElement as HTMLElement | null)?.blur()
  else actions.close()
}

// Removing the field that has the cursor would lay the page out in the middle of changing it.
watch(
  () => actions.onTable?.key !== form.key && element.value?.querySelector<HTMLElement>(':focus'),
  (focused) => focused && focused.blur(),
  { flush: 'sync' },
)

watch(view, async (now, before) => {
  // One answer can take another's choice off the list.
  const lapsed = fields.value.filter(
    (field) =>
      field.kind === 'choice' &&
      field.key in values.value &&
      !field.options.some(({ value, disabled }) => !disabled && value === values.value[field.key]),
  )
  if (lapsed.length)
    drafts.set(
      form.key,
      Object.fromEntries(Object.entries(values.value).filter(([key]) => !lapsed.some((field) => field.key === key))),
    )
  // A step that undo or redo has brought up with nothing typed in it leaves the keys to the screen.
  if (before || !now || (flowId && campaign.journal.at(-1)?.kind !== 'action' && !drafts.values.has(form.key))) return
  await nextTick()
  const candidates = [
    // The dice can wait for a target that has yet to be chosen.
    ...fields.value.flatMap(({ key, error }) => (key === 'target' && error ? 'select[name=target]' : [])),
    `[name="${now.startAt}"]:not([type=radio]:not(:checked))`,
    ':is(.fields > .items, .pinned) :is(select, textarea, input:not([type=radio]), input:checked):enabled',
    'footer button:enabled',
  ]
  candidates
    .map((selector) => element.value?.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus()
})
</script>

<template>
  <form
    v-if="view"
    ref="element"
    class="form"
    :aria-label="view.title"
    @submit.prevent="submit()"
    @mousedown="keepCursor"
    @keydown.enter="onEnter"
    @keydown.esc="onEscape"
  >
    <header>
      <h2 class="grow">{{ view.title }}</h2>
      <p v-if="fields.length > 2" class="caption">{{ keyName('Alt') }} + underlined letter</p>
    </header>
    <div class="fields">
      <FormItems :items="unfolded.filter((item) => !pinned.includes(item))" v-bind="shared" />
      <details v-if="folded.length" :open="foldedInUse || undefined">
        <summary class="muted">More</summary>
        <FormItems :items="folded" v-bind="shared" />
      </details>
    </div>
    <FormItems v-if="pinned.length" class="pinned" :items="pinned" v-bind="shared" />
    <AttackForecast v-if="view.forecast" :forecast="view.forecast">
      <FormItems :items="view.forecast.items" v-bind="shared" :insist="false" />
    </AttackForecast>
    <p v-for="objection in objections" :key="objection.message" class="problem" role="alert">
      <TriangleAlert :size="16" />
      <span>{{ objection.message }} <RuleTag v-if="objection.ruleId" :rule-id="objection.ruleId" /></span>
    </p>
    <p v-if="error" class="problem" role="alert"><TriangleAlert :size="16" /> {{ error }}</p>
    <footer class="row">
      <button type="submit" class="button primary" :disabled="!!view.blocked || objections.length > 0">
        {{ view.submitLabel }} <kbd aria-hidden="true">{{ keyName(hasTextArea ? 'Ctrl+Enter' : 'Enter') }}</kbd>
      </button>
      <button
        v-if="view.mayRollNpcs && !view.blocked && !objections.length"
        type="button"
        class="button"
        title="Accepts this form, then rolls all that is left for the NPCs"
        aria-keyshortcuts="Shift+Enter"
        @click="submit({ rollsNpcs: true })"
      >
        + NPC dice <kbd aria-hidden="true">⇧Enter</kbd>
      </button>
      <button
        v-if="objections.length && !view.blocked"
        type="button"
        class="button"
        @click="submit({ overrule: true })"
      >
        Overrule
      </button>
      <button v-if="flowId" type="button" class="button quiet" @click="actions.cancel(flowId)">
        Cancel the whole action
      </button>
      <button v-else type="button" class="button quiet" @click="actions.close()">
        Close <kbd aria-hidden="true">Esc</kbd>
      </button>
    </footer>
  </form>
</template>

<style scoped>
.form {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
}
header {
  display: flex;
  gap: 8px;
  align-items: baseline;
}
header > p {
  flex: none;
}
.pinned {
  flex: none;
  margin-bottom: -9px;
}
.fields {
  position: relative;
  margin: 0 -4px;
  padding: 2px 4px;
  overflow: auto;
}
details[open] > summary {
  margin-bottom: 6px;
}
</style>

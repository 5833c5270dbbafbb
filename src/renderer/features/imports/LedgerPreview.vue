<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Previews } from '@shared/api/imports'
import {
  TO_EACH,
  TO_NEW,
  TO_NOBODY,
  type LedgerImport,
  type LedgerImportView,
  type Sheet,
} from '@shared/api/ledger-import'
import { isPerson } from '@shared/model/companions'
import { inOrder } from '@shared/model/lookups'
import { FUND_NAME, PARTY_FUND } from '@shared/model/records'
import type { Result } from '@shared/model/result'
import { formatNumber, listOf, plural } from '@shared/text'
import { useCampaign } from '../../stores/campaign'
import { useNavigation } from '../../stores/navigation'
import ImportStep from './ImportStep.vue'
import LedgerColumns from './LedgerColumns.vue'

type Choices = Omit<LedgerImport, 'fileName' | 'sheet'>
const UNCHOSEN: Choices = { columns: {}, answers: {}, accounts: [], leavesOutProblems: false, keepsOpenings: false }

const { preview } = defineProps<{ preview: Previews['ledger']; paths: string[] }>()
const campaign = useCampaign()
const navigation = useNavigation()
const sheetAt = ref(0)
const choices = shallowRef(UNCHOSEN)
const view = shallowRef<LedgerImportView | null>(null)
const failure = ref<string | null>(null)
const input = computed(() => ({
  fileName: preview.fileName,
  sheet: preview.sheets[sheetAt.value] as Sheet,
  ...choices.value,
}))
const cast = computed(() =>
  inOrder(campaign.records.characters).filter((each) => each.extraIn === null && isPerson(each)),
)

watch(sheetAt, () => (choices.value = UNCHOSEN))
watch(
  [input, () => campaign.head],
  async ([asked]) => {
    const reply = await campaign.ask({ name: 'ledgerImport', input: asked })
    if (asked !== input.value) return
    failure.value = reply.ok ? null : reply.error.message
    if (reply.ok) view.value = reply.value
  },
  { immediate: true },
)

function choose(changes: Partial<Choices>): void {
  choices.value = { ...choices.value, ...changes }
}

function direct(name: string, event: Event): void {
  choose({ accounts: [{ name, to: (event.target as HTMLSelectElement).value }, ...choices.value.accounts] })
}

async function step(): Promise<Result<unknown>> {
  const result = await campaign.run({ name: 'ledger.import', input: input.value })
  if (result.ok) navigation.go('ledger')
  return result
}
</script>

<template>
  <ImportStep
    :label="`Import ${plural(view?.entries ?? 0, 'entry', 'entries')}`"
    :disabled="!view || !!view.obstacle || !!failure"
    :paths="paths"
    :step="step"
  >
    <label v-if="preview.sheets.length > 1" class="field">
      <span class="caption"
        >{{ preview.fileName }} has {{ preview.sheets.length }} ledgers. Import them one at a time.</span
      >
      <select v-model="sheetAt">
        <option v-for="({ name }, at) in preview.sheets" :key="at" :value="at">{{ name }}</option>
      </select>
    </label>
    <p v-if="failure" class="problem" role="alert"><TriangleAlert :size="16" /> {{ failure }}</p>
    <template v-if="view">
      <fieldset v-for="{ key, text, options } in view.questions" :key="key" class="card question">
        <legend>{{ text }}</legend>
        <label v-for="{ value, label } in options" :key="value" class="check">
          <input
            type="radio"
            :name="key"
            :checked="choices.answers[key] === value"
            @change="choose({ answers: { ...choices.answers, [key]: value } })"
          />
          {{ label }}
        </label>
      </fieldset>
      <div v-if="view.problems.length" class="problem" role="alert">
        <TriangleAlert :size="16" />
        <div>
          <p v-for="(problem, index) in view.problems" :key="index">{{ problem }}</p>
          <label class="check">
            <input
              type="checkbox"
              :checked="choices.leavesOutProblems"
              @change="choose({ leavesOutProblems: !choices.leavesOutProblems })"
            />
            Leave these out and import the rest
          </label>
        </div>
      </div>
      <p v-else-if="view.obstacle && view.balances" class="problem" role="alert">
        <TriangleAlert :size="16" /> {{ view.obstacle }}
      </p>
      <table v-if="view.balances?.rows.length" aria-label="Balances afterwards">
        <thead>
          <tr>
            <th>Balances afterwards</th>
            <th v-for="column in view.balances.columns" :key="column" class="figure">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in view.balances.rows" :key="row.id">
            <th scope="row" class="words">{{ row.name }}</th>
            <td v-for="(figure, column) in row.figures" :key="column" class="figure">
              {{ figure && formatNumber(figure.explained.value) }}
            </td>
          </tr>
        </tbody>
      </table>
      <label v-if="view.openings.length" class="check">
        <input
          type="checkbox"
          :checked="!choices.keepsOpenings"
          @change="choose({ keepsOpenings: !choices.keepsOpenings })"
        />
        This history replaces the opening balance that came with {{ listOf(view.openings) }}
      </label>
      <ul v-if="view.warnings.length" class="bullets small">
        <li v-for="(warning, index) in view.warnings" :key="index">{{ warning }}</li>
      </ul>
      <div class="accounts">
        <label v-for="{ name, to } in view.accounts" :key="name" class="field">
          <span class="caption clipped">“{{ name }}” is</span>
          <select :value="to" @change="direct(name, $event)">
            <option :value="TO_NEW">A new player character</option>
            <option v-for="each in cast" :key="each.id" :value="each.id">{{ each.name }}</option>
            <option :value="PARTY_FUND">{{ FUND_NAME }}</option>
            <option :value="TO_EACH">Every character</option>
            <option :value="TO_NOBODY">Left out</option>
          </select>
        </label>
      </div>
      <LedgerColumns
        :columns="view.columns"
        @correct="(at, column) => choose({ columns: { ...choices.columns, [at]: column } })"
      />
      <p class="caption">Players can read the reasons. Leave out a column that is for you alone.</p>
    </template>
  </ImportStep>
</template>

<style scoped>
.question {
  border-color: var(--accent);
}
.question legend {
  float: left;
  width: 100%;
}
.question .check {
  margin-right: 16px;
}
.accounts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 6px 10px;
}
</style>

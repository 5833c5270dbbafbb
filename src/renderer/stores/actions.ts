import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Command } from '@shared/api/commands'
import { isFloorWork } from '@shared/api/floor'
import type { Offer } from '@shared/api/views'
import type { Entry } from '@shared/model/journal'
import { currentFlowOf } from '@shared/model/lookups'
import type { Flow } from '@shared/model/records'
import type { Failure } from '@shared/model/result'
import type { StepRequest, Values } from '@shared/model/step-request'
import { useCampaign } from './campaign'
import { useDrafts } from './drafts'
import { useNotices } from './notices'

const UNSENT_FORMS = 'forms'

export interface OpenForm {
  /** Differs for every step, and names the draft that holds its values. */
  key: string
  /** Its `values` are those that the form starts with. */
  request: StepRequest
  /** The number of an entry. The form lapses once any other follows that one. */
  lapsesAfter?: number
}

/** A first step that has not been submitted. `heldFor` names the turn that it waits for after an interrupt. */
type UnsentForm = OpenForm & { heldFor: string | null; openedAfter: number }

function formOfFlow(flow: Flow | null | undefined): OpenForm | null {
  return flow
    ? { key: `form:${flow.id}:${flow.changes.length}`, request: { target: { flowId: flow.id }, values: {} } }
    : null
}

function requestOf({ procedure, params }: Offer): StepRequest {
  return { target: { procedure, params }, values: {} }
}

/** For an offer that has no form. */
function commandOf(offer: Offer): Command {
  return { name: 'step.submit', input: requestOf(offer) }
}

export interface Submission {
  overrule?: boolean
  rollsNpcs?: boolean
}

function submissionOf({ request }: OpenForm, values: Values, { overrule = false, rollsNpcs }: Submission): Command {
  const { target, held } = request
  // A roll that is taken again meets the NPCs' dice as they fell.
  const goesOn = rollsNpcs || (held && request.rollsNpcs)
  return {
    name: 'step.submit',
    input: { target, values, ...(held && { held }), ...(goesOn && { rollsNpcs: true }) },
    overrule,
  }
}

/** Starts what the engine offers, and tracks which form is showing. */
export const useActions = defineStore('actions', () => {
  const campaign = useCampaign()
  const drafts = useDrafts()
  const notices = useNotices()
  /** A flow to keep showing whoever acts: one begun in a dialog, or resumed by hand. */
  const followedId = ref<string | null>(null)
  /** While the open form asks for someone: gives it a combatant, and says whether it took them. */
  const pickTarget = shallowRef<((id: string) => boolean) | null>(null)

  const round = computed(() => `${campaign.encounter?.id}/${campaign.encounter?.round}/`)
  const turn = computed(() => `${round.value}${campaign.encounter?.activeId}`)
  const unsentForms = computed(() => (drafts.values.get(UNSENT_FORMS) ?? []) as UnsentForm[])
  /** A kill may come after the log has a step, and before the database has forgotten its form. */
  const wasSent = ({ request: { target }, openedAfter }: UnsentForm): boolean =>
    'procedure' in target &&
    campaign.journal.some(
      ({ seq, kind, command }) => seq > openedAfter && kind === 'action' && command === target.procedure,
    )
  /** Work on the floor plan ends only a second chance, which has to follow its roll. */
  const hasLapsed = ({ lapsesAfter, request }: UnsentForm): boolean => {
    if (lapsesAfter === undefined || lapsesAfter === campaign.head?.seq) return false
    const last = campaign.journal.findLast((entry) => entry.seq <= lapsesAfter || !isFloorWork(entry))
    return !!request.held || last?.seq !== lapsesAfter
  }
  const isDue = (form: UnsentForm): boolean =>
    (form.heldFor === null ? !wasSent(form) : form.heldFor === turn.value) && !hasLapsed(form)
  const unsent = computed(() => unsentForms.value.findLast(isDue) ?? null)
  /** What a screen other than the Table shows, in a dialog. */
  const inDialog = computed(() => unsent.value ?? formOfFlow(campaign.records.flows[followedId.value ?? '']))
  const onTable = computed(() => inDialog.value ?? formOfFlow(currentFlowOf(campaign.records)))

  watch(
    () => campaign.head?.logId,
    () => (followedId.value = null),
  )

  function setUnsent(forms: UnsentForm[]): void {
    const live = forms.filter((form) => isDue(form) || form.heldFor?.startsWith(round.value))
    for (const { key } of unsentForms.value) if (!live.some((form) => form.key === key)) drafts.remove(key)
    if (live.length > 0) drafts.set(UNSENT_FORMS, live)
    else drafts.remove(UNSENT_FORMS)
  }

  function close(): void {
    setUnsent(unsentForms.value.filter((form) => form !== unsent.value))
    followedId.value = null
  }

  function open(form: Omit<OpenForm, 'key'>): void {
    const [key, openedAfter] = [`form:${crypto.randomUUID()}`, campaign.head?.seq ?? 0]
    setUnsent([...unsentForms.value, { key, ...form, heldFor: null, openedAfter }])
  }

  /** An undone step's form comes back as it was typed. Away from the Table it would be a dialog, and so is only offered. */
  function bringBack({ seq, kind, typed, summary }: Entry): void {
    if (kind !== 'undo' || !typed) return
    // A token is dragged again instead.
    if ('procedure' in typed.target && typed.target.procedure === 'floor.move') return
    const ofFlow = 'flowId' in typed.target && formOfFlow(campaign.records.flows[typed.target.flowId])
    const reopen = (): void => open({ request: typed, lapsesAfter: seq })
    if (ofFlow) drafts.set(ofFlow.key, typed.values)
    else if (campaign.screenView?.query().name === 'table') reopen()
    else notices.tell(`Undone: ${summary}`, { label: 'Change it', run: reopen })
  }
  campaign.onEntry(bringBack)

  /** Opens the last roll's second chance, if it has one. */
  function retake(): Promise<void> {
    return campaign.enqueue(async () => {
      const request = campaign.lastAction?.retake?.request
      if (request && !unsent.value?.request.held) open({ request, lapsesAfter: campaign.head?.seq })
    })
  }

  /** For work that is already in the queue. Everything else calls `start`. */
  async function startNow(offer: Offer): Promise<void> {
    if (offer.suspends) {
      setUnsent(unsentForms.value.map((form) => (form === unsent.value ? { ...form, heldFor: turn.value } : form)))
      followedId.value = null
    } else close()
    notices.clearErrors()
    if (!offer.instant) return open({ request: requestOf(offer) })
    const command = commandOf(offer)
    const entry = campaign.report(command, await campaign.runNow(command))
    followedId.value = entry?.flowId ?? null
  }

  /** Returns why it was refused, if it was. */
  function submit(form: OpenForm, values: Values, how: Submission): Promise<Failure | null> {
    return campaign.enqueue(async () => {
      // A second Enter must not submit the same step twice.
      if (onTable.value?.key !== form.key) return null
      const result = await campaign.runNow(submissionOf(form, values, how), ({ flowId }) => {
        setUnsent(unsentForms.value.filter(({ key }) => key !== form.key))
        drafts.remove(form.key)
        followedId.value = flowId
      })
      return result.ok ? null : result.error
    })
  }

  return {
    unsent,
    inDialog,
    onTable,
    pickTarget,
    start: (offer: Offer) => campaign.enqueue(() => startNow(offer)),
    startNow,
    open,
    retake,
    submit,
    close,
    resume: (flowId: string) => (followedId.value = flowId),
    cancel: (flowId: string) => campaign.act({ name: 'flow.cancel', input: { flowId } }),
  }
})

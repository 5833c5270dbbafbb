<script setup lang="ts">
import { computed } from 'vue'
import { useEventListener } from '@vueuse/core'
import { useImports } from '../../stores/imports'
import { useNotices } from '../../stores/notices'
import EmptyState from '../../ui/EmptyState.vue'
import { isTextField } from '../../ui/keyboard'
import OfferBar from '../actions/OfferBar.vue'
import { useFloor } from './floor-store'
import LastResult from './LastResult.vue'
import NoPlan from './NoPlan.vue'
import PlanBoard from './PlanBoard.vue'
import { useNewPlan } from './use-new-plan'

const floor = useFloor()
const imports = useImports()
const notices = useNotices()
const newPlan = useNewPlan()
const fightOffers = computed(() =>
  (floor.table?.view.around.offers ?? [])
    .filter(({ procedure }) => ['encounter.prepare', 'encounter.start'].includes(procedure))
    .map((offer) => ({ ...offer, group: undefined })),
)

/** Anything else that is dropped goes to Import. */
function takePicture(event: Event, transfer: DataTransfer | null): void {
  const { fight, plan } = floor
  const file = [...(transfer?.files ?? [])].find(({ type }) => type.startsWith('image/'))
  if (!file || !fight) return
  event.preventDefault()
  const run = (): Promise<void> => newPlan.fromPicture(fight, file)
  if (plan) notices.tell(`${fight.name} has a floor plan already.`, { label: 'Use the picture instead', run })
  else void run()
}

useEventListener('paste', (event) => {
  if (!isTextField(event.target) && imports.state === 'closed') takePicture(event, event.clipboardData)
})
</script>

<template>
  <section class="floor" aria-label="Floor plan" @drop="takePicture($event, $event.dataTransfer)">
    <PlanBoard
      v-if="floor.fight?.floor && floor.plan"
      :key="`${floor.fight.id} ${floor.plan.id}`"
      class="grow"
      :fight="floor.fight"
      :floor="floor.fight.floor"
      :plan="floor.plan"
    />
    <NoPlan v-else-if="floor.fight" class="grow" :fight="floor.fight" />
    <EmptyState v-else class="grow" title="No fight yet" text="A floor plan belongs to a fight. Prepare or start one.">
      <OfferBar :offers="fightOffers" />
    </EmptyState>
    <LastResult :class="{ short: floor.isLarge }" />
  </section>
</template>

<style scoped>
.floor {
  display: flex;
  flex-direction: column;
  border-left: 1px solid var(--line);
}
.floor > .short {
  height: 54px;
}
</style>

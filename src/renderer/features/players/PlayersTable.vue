<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { PlayerTable } from '@shared/api/player-views'
import { imagesIn } from '@shared/text/markdown-nodes'
import HandoutPage from '../handouts/HandoutPage.vue'
import PlayersEvents from './PlayersEvents.vue'
import PlayersFloor from './PlayersFloor.vue'
import PlayersOrder from './PlayersOrder.vue'
import { useFit } from './use-fit'

/** Fills its parent, with type sized to it. `images` has data URLs by hash. */
const props = defineProps<{ table: PlayerTable; images: Record<string, string | undefined>; withEvents?: boolean }>()

/** A screen is wide, so pictures go beside the text. */
const isIllustrated = computed(() => {
  const body = props.table.handout?.body ?? []
  return !props.table.floor && body.length > 1 && imagesIn(body).length > 0
})

useFit(useTemplateRef('handout'), 0.55, () => JSON.stringify([props.table.handout, !props.table.floor]))
</script>

<template>
  <div class="stage">
    <div class="layout">
      <header :class="{ 'visually-hidden': table.handout && !table.fight }">
        <h1 class="clipped">{{ table.fight?.name ?? table.campaign }}</h1>
        <p class="clipped" :class="table.fight ? 'round' : 'muted'">{{ table.fight?.round ?? table.session }}</p>
      </header>
      <div class="panes">
        <template v-if="table.floor">
          <div class="margin">
            <PlayersOrder :rows="table.rows" label="Turn order" brief />
            <PlayersEvents v-if="withEvents" class="events" :events="table.events" />
          </div>
          <PlayersFloor class="plan" :floor="table.floor" :rows="table.rows" :images="images" />
        </template>
        <PlayersOrder
          v-else-if="table.fight || !table.handout"
          :class="table.handout ? 'beside' : 'order'"
          :rows="table.rows"
          :label="table.fight ? 'Turn order' : 'The party'"
          :brief="!!table.handout"
        />
        <div
          v-if="table.handout"
          ref="handout"
          class="handout"
          :class="{ illustrated: isIllustrated }"
          tabindex="0"
          role="group"
          aria-label="Handout"
        >
          <HandoutPage :handout="table.handout" :images="images" />
        </div>
        <PlayersEvents v-else-if="withEvents && !table.floor" class="events" :events="table.events" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.stage {
  height: 100%;
  container-type: size;
}
.layout {
  --unit: min(1cqh, 0.62cqw);
  display: flex;
  flex-direction: column;
  gap: calc(2.2 * var(--unit));
  height: 100%;
  padding: calc(3 * var(--unit)) calc(4 * var(--unit));
}
header {
  display: flex;
  gap: 1em;
  align-items: baseline;
  justify-content: space-between;
  font-size: calc(4.2 * var(--unit));
}
h1 {
  font-size: 1.25em;
}
header p {
  flex: none;
  max-width: 55%;
}
.round {
  color: var(--accent-text);
  font-size: 1.25em;
  font-weight: 600;
}
.panes {
  display: flex;
  flex: 1;
  min-height: 0;
  gap: calc(4 * var(--unit));
}
.order {
  flex: 11;
}
.events {
  flex: 9;
  font-size: calc(3.3 * var(--unit));
}
.beside {
  flex: 3;
}
.margin {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: calc(2 * var(--unit));
  width: 27%;
}
.margin .events {
  flex: 1 0 0;
  min-height: calc(22 * var(--unit));
  font-size: calc(2.5 * var(--unit));
}
.plan {
  flex: 9;
}
.plan + .handout {
  font-size: calc(3.2 * var(--unit) * var(--fit, 1));
}
.handout {
  --tallest-image: calc(70cqh * var(--fit, 1));
  display: grid;
  flex: 7;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  overflow: auto;
  font-size: calc(4.2 * var(--unit) * var(--fit, 1));
}
.illustrated :deep(.markdown) {
  columns: 2;
}
</style>

<script setup lang="ts">
// A handout fills the players' window, and hides the turn order and the floor plan for as long as it is there.
import { computed } from 'vue'
import { useCampaign } from '../../stores/campaign'

const campaign = useCampaign()
const handout = computed(() => Object.values(campaign.records.handouts).find(({ shown }) => shown))
</script>

<template>
  <section v-if="handout" class="card row" aria-label="On the players’ window">
    <div class="grow">
      <p class="caption">The players see only</p>
      <p class="clipped" :title="handout.title">{{ handout.title }}</p>
    </div>
    <button
      type="button"
      class="button compact"
      @click="campaign.act({ name: 'handout.show', input: { id: handout.id, shown: false } })"
    >
      Take it down
    </button>
  </section>
</template>

<style scoped>
section {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 6px 8px 6px 12px;
}
</style>

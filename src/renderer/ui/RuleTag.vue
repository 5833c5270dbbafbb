<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../stores/campaign'

/** `beside` is the label that it follows, which it does not repeat. */
const { ruleId } = defineProps<{ ruleId: string; short?: boolean; beside?: string }>()
const campaign = useCampaign()
// Only an own rule can have gone.
const name = computed(
  () =>
    campaign.ruleNames[ruleId] ?? campaign.settings.ownRules.find(({ id }) => id === ruleId)?.name ?? 'A deleted rule',
)
</script>

<template>
  <span class="rule" :title="`House rule: ${name}`">§ {{ short || beside === name ? '' : name }}</span>
</template>

<style scoped>
.rule {
  margin-left: 6px;
  color: var(--accent-text);
  font-size: 11px;
  font-weight: 400;
  white-space: nowrap;
}
</style>

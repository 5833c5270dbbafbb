<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { useCampaign } from '../../stores/campaign'
import IconButton from '../../ui/IconButton.vue'
import { useSheet } from './sheet-context'
import SheetField from './SheetField.vue'

const PERIODS = { day: 'Each day', week: 'Each Monday', month: 'Each month' }

const campaign = useCampaign()
const { character } = useSheet()
const target = { id: character.value.id, path: ['upkeep'], label: 'cost' }
</script>

<template>
  <section class="card stack" aria-label="Recurring costs">
    <header class="row">
      <h2 class="grow">Recurring costs <span class="caption">Paid from the ledger as time passes</span></h2>
      <button
        type="button"
        class="button compact"
        @click="campaign.act({ name: 'character.add-item', input: { ...target, value: { name: 'New cost' } } })"
      >
        <Plus :size="14" /> Add cost
      </button>
    </header>
    <div v-for="({ id, name }, index) in character.upkeep" :key="id" class="cost">
      <SheetField :path="['upkeep', index, 'name']" label="Cost" label-hidden />
      <SheetField :path="['upkeep', index, 'amount']" label="Amount" :full-label="name" label-hidden as-typed />
      <SheetField
        :path="['upkeep', index, 'period']"
        label="Due"
        :full-label="`${name} due`"
        :options="PERIODS"
        label-hidden
      />
      <IconButton
        :icon="Trash2"
        :label="`Remove ${name}`"
        @click="campaign.act({ name: 'character.remove-item', input: { ...target, itemId: id } })"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 4px;
}
.cost {
  display: grid;
  grid-template-columns: 1fr 110px 140px auto;
  gap: 6px;
  align-items: start;
}
</style>

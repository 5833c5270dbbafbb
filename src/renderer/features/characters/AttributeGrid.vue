<script setup lang="ts">
import RollButton from './RollButton.vue'
import SheetField from './SheetField.vue'

/** The fields of the sheet's object `group`, labelled by key. */
defineProps<{ group: string; labels: Record<string, string> }>()
</script>

<template>
  <div class="sheet-grid">
    <div v-for="(label, key) in labels" :key="key" class="attribute">
      <SheetField class="grow" :path="['sheet', group, key]" :label="label" />
      <RollButton v-if="group === 'attributes'" class="roll" :item-id="key" />
    </div>
  </div>
</template>

<style scoped>
.attribute {
  position: relative;
  display: flex;
}
.roll {
  position: absolute;
  top: 19px;
  right: 0;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'

const { name } = defineProps<{ name: string }>()
/** The number is all that tells one guard from the next, so it is the words that give way. */
const number = computed(() => / #?\d{1,3}$/.exec(name)?.[0] ?? '')
</script>

<template>
  <span class="clipped-name">
    <span class="clipped">{{ name.slice(0, name.length - number.length) }}</span>
    <span v-if="number" class="number">{{ number }}</span>
  </span>
</template>

<style scoped>
.clipped-name {
  display: flex;
  min-width: 0;
}
.number {
  white-space: pre;
}
</style>

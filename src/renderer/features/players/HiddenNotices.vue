<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useNotices } from '../../stores/notices'

const notices = useNotices()
</script>

<template>
  <p v-if="notices.list.some(({ tone }) => tone === 'error')" class="problem" role="alert">
    <TriangleAlert :size="17" /> A message is waiting. Press F9 to show secrets and read it.
  </p>
</template>

<style scoped>
p {
  position: fixed;
  z-index: 40;
  bottom: 14px;
  left: 92px;
  box-shadow: var(--shadow);
}
</style>

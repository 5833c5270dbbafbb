<script setup lang="ts">
defineProps<{ title: string; text: string }>()
</script>

<template>
  <div class="empty stack">
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 420px;
  margin: 0 auto;
  padding: 48px 16px;
  text-align: center;
}
.row {
  justify-content: center;
}
</style>

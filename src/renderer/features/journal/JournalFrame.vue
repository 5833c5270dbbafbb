<script setup lang="ts">
defineProps<{ heading: string }>()
</script>

<template>
  <aside aria-label="Journal">
    <h2 class="caption">{{ heading }}</h2>
    <slot />
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  width: clamp(240px, 22vw, 420px);
  border-left: 1px solid var(--line);
  background: var(--surface);
}
h2 {
  padding: 10px 12px 8px;
  border-bottom: 1px solid var(--line);
}
</style>

<script setup lang="ts">
defineProps<{ on: boolean; label: string }>()
</script>

<template>
  <button type="button" class="switch" role="switch" :aria-checked="on" :aria-label="label">
    <span class="track"><span class="thumb" /></span>
    <span class="small">{{ on ? 'On' : 'Off' }}</span>
  </button>
</template>

<style scoped>
.switch {
  display: inline-flex;
  flex: none;
  gap: 6px;
  align-items: center;
  width: 62px;
}
.track {
  width: 34px;
  padding: 2px;
  border-radius: 10px;
  background: var(--line-strong);
}
.thumb {
  display: block;
  width: 15px;
  height: 15px;
  border-radius: 50%;
  background: var(--surface);
}
[aria-checked='true'] .track {
  background: var(--accent);
}
[aria-checked='true'] .thumb {
  margin-left: auto;
  background: var(--on-accent);
}
</style>

<script setup lang="ts">
import type { Component } from 'vue'
import { vIcon } from './icon-directive'

defineProps<{ icon: Component; label: string; keys?: string }>()
</script>

<template>
  <button
    v-icon="icon"
    type="button"
    class="button quiet"
    :aria-label="label"
    :title="keys ? `${label} (${keys})` : label"
  />
</template>

<script setup lang="ts">
defineProps<{ characterId: string }>()
</script>

<template>
  <span />
</template>

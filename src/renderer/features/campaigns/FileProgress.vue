<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { useFiles } from '../../stores/files'
import TaskProgress from '../../ui/TaskProgress.vue'

const files = useFiles()
const task = { progress: storeToRefs(files).progress, cancel: files.cancel }
</script>

<template>
  <TaskProgress v-if="files.working" class="card file-progress" :task="task" :label="files.working" />
</template>

<style scoped>
.file-progress {
  position: fixed;
  z-index: 40;
  right: 14px;
  bottom: 14px;
  width: min(420px, 80vw);
  overflow-wrap: anywhere;
  box-shadow: var(--shadow);
}
</style>

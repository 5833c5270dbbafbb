<script setup lang="ts">
import { useFiles } from '../../stores/files'
import AppDialog from '../../ui/AppDialog.vue'

const files = useFiles()
</script>

<template>
  <AppDialog v-if="files.duplicate" :title="`${files.duplicate.name} is already here`" @close="files.duplicate = null">
    <p>
      Keep both to add the file as a copy. Replace to carry on from the file instead of the campaign that is here now,
      which is backed up first.
    </p>
    <div class="row">
      <button type="button" class="button primary" @click="files.importFile(files.duplicate.upload, 'keep-both')">
        Keep both
      </button>
      <button type="button" class="button" @click="files.importFile(files.duplicate.upload, 'replace')">Replace</button>
      <button type="button" class="button quiet" @click="files.duplicate = null">Cancel</button>
    </div>
  </AppDialog>
</template>

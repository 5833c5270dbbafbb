<script setup lang="ts">
import { useActions } from '../../stores/actions'
import { useApp } from '../../stores/app'
import AppDialog from '../../ui/AppDialog.vue'
import RetakeBar from '../actions/RetakeBar.vue'
import StepForm from '../actions/StepForm.vue'
import ImportDialog from '../imports/ImportDialog.vue'
import JournalPanel from '../journal/JournalPanel.vue'
import NavRail from './NavRail.vue'
import { SCREENS } from './screens'
import TopBar from './TopBar.vue'

const app = useApp()
const actions = useActions()
</script>

<template>
  <div class="shell">
    <NavRail class="rail" />
    <TopBar class="top" />
    <main>
      <div><component :is="SCREENS[app.screen].component" /></div>
      <RetakeBar />
    </main>
    <JournalPanel v-if="app.preferences.journalOpen" />
    <AppDialog v-if="app.screen !== 'table' && actions.inDialog" title="Action" title-hidden @close="actions.close()">
      <StepForm :key="actions.inDialog.key" :form="actions.inDialog" />
      <RetakeBar in-dialog />
    </AppDialog>
    <ImportDialog />
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 44px minmax(0, 1fr) / 76px minmax(0, 1fr) auto;
  height: 100%;
}
main {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.rail {
  grid-row: span 2;
}
.top {
  grid-column: span 2;
}
</style>

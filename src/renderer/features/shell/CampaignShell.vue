<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useActions } from '../../stores/actions'
import { useApp } from '../../stores/app'
import { useImports } from '../../stores/imports'
import { useRuleEditor } from '../../stores/rule-editor'
import AppDialog from '../../ui/AppDialog.vue'
import RetakeBar from '../actions/RetakeBar.vue'
import StepForm from '../actions/StepForm.vue'
import HiddenJournal from '../players/HiddenJournal.vue'
import HiddenScreen from '../players/HiddenScreen.vue'
import { usePlayers } from '../players/players-store'
import PlayersExportDialog from '../players/PlayersExportDialog.vue'
import SidePanel from '../run-sheet/SidePanel.vue'
import NavRail from './NavRail.vue'
import { SCREENS } from './screens'
import ScreenTabs from './ScreenTabs.vue'
import TopBar from './TopBar.vue'

const ImportDialog = defineAsyncComponent(() => import('../imports/ImportDialog.vue'))
const RuleEditor = defineAsyncComponent(() => import('../rules/editor/RuleEditor.vue'))

const app = useApp()
const editor = useRuleEditor()
const actions = useActions()
const imports = useImports()
const players = usePlayers()
</script>

<template>
  <div class="shell">
    <NavRail class="rail" />
    <TopBar class="top" />
    <!-- Nothing of the GM's own is even drawn while secrets are hidden, so a new screen cannot leak by oversight. -->
    <template v-if="players.secretsHidden">
      <main>
        <ScreenTabs />
        <div class="shown"><HiddenScreen /></div>
      </main>
      <HiddenJournal v-if="app.showsJournal" :class="{ over: app.isNarrow }" />
    </template>
    <template v-else>
      <main>
        <ScreenTabs />
        <div class="shown"><component :is="SCREENS[app.screen].component" /></div>
        <RetakeBar />
      </main>
      <SidePanel v-if="app.showsJournal" :class="{ over: app.isNarrow }" />
      <AppDialog v-if="app.screen !== 'table' && actions.inDialog" title="Action" title-hidden @close="actions.close()">
        <StepForm :key="actions.inDialog.key" :form="actions.inDialog" />
        <RetakeBar in-dialog />
      </AppDialog>
      <ImportDialog v-if="imports.state !== 'closed'" />
      <RuleEditor v-if="editor.draft && editor.vocabulary" :initial="editor.draft" :vocabulary="editor.vocabulary" />
    </template>
    <PlayersExportDialog v-if="players.isExporting" />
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
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.shown {
  container: shown / inline-size;
  grid-row: 2;
}
.shown ~ * {
  grid-row: 3;
}
.over {
  position: fixed;
  z-index: 10;
  inset: 44px 0 0 auto;
  box-shadow: var(--shadow);
}
.rail {
  grid-row: span 2;
}
.top {
  grid-column: span 2;
}
</style>

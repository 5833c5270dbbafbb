<script setup lang="ts">
import { useFavicon } from '@vueuse/core'
import icon from '../../resources/icon.svg'
import HiddenNotices from './features/players/HiddenNotices.vue'
import CampaignShell from './features/shell/CampaignShell.vue'
import NoticeStack from './features/shell/NoticeStack.vue'
import { useAppShortcuts } from './features/shell/shortcuts'
import { useApp } from './stores/app'
import { useNavigation } from './stores/navigation'
import { afterPaint } from './ui/after-paint'
import EmptyState from './ui/EmptyState.vue'
import { late, loadLateParts } from './ui/late'

const CampaignsScreen = late('CampaignsScreen')
const DuplicateDialog = late('DuplicateDialog')
const FileProgress = late('FileProgress')
const NewCampaignDialog = late('NewCampaignDialog')
const FindDialog = late('FindDialog')
const ShortcutsDialog = late('ShortcutsDialog')

const app = useApp()
const navigation = useNavigation()
useFavicon(icon)
useAppShortcuts()
void app.start().then(() => afterPaint(loadLateParts))
</script>

<template>
  <EmptyState v-if="app.obstacle" title="Tablewright cannot open here" :text="app.obstacle" />
  <CampaignShell v-else-if="app.view === 'campaign'" v-show="!app.isAwaitingTable" />
  <CampaignsScreen v-else-if="app.view === 'campaigns'" />
  <NewCampaignDialog v-if="app.isCreating" />
  <FindDialog v-if="navigation.overlay === 'find'" />
  <ShortcutsDialog v-if="navigation.overlay === 'shortcuts'" />
  <DuplicateDialog />
  <FileProgress />
  <HiddenNotices v-if="app.preferences.secretsHidden" />
  <NoticeStack v-else />
</template>

<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { listOf, plural } from '@shared/text'
import { useBackups } from '../../stores/backups'
import AppDialog from '../../ui/AppDialog.vue'
import { dateAndTime } from './date-and-time'
import WhichIsNewer from './WhichIsNewer.vue'

const backups = useBackups()
const { shown } = storeToRefs(backups)
</script>

<template>
  <AppDialog v-if="shown" wide :title="`${shown.contents.name}, ${dateAndTime(shown.backup.at)}`" @close="shown = null">
    <WhichIsNewer :comparison="shown.contents.comparison" other-name="this backup" here-name="the open campaign" />
    <dl>
      <template v-if="shown.contents.session">
        <dt class="caption">Session</dt>
        <dd>{{ [shown.contents.session.number, shown.contents.session.title].filter(Boolean).join(': ') }}</dd>
      </template>
      <dt class="caption">Party</dt>
      <dd>{{ listOf(shown.contents.party) || 'Nobody' }}</dd>
      <dt class="caption">Also</dt>
      <dd>
        {{ plural(shown.contents.npcs, 'NPC') }}, {{ plural(shown.contents.notes, 'note') }},
        {{ plural(shown.contents.handouts, 'handout') }} and {{ plural(shown.contents.floorPlans, 'floor plan') }}
      </dd>
      <dt class="caption">Last actions</dt>
      <dd>
        <ul>
          <li v-for="({ summary }, index) in shown.contents.latest" :key="index" class="clipped" :title="summary">
            {{ summary }}
          </li>
        </ul>
      </dd>
    </dl>
    <div class="row">
      <button type="button" class="button primary" @click="backups.openAsCopy(shown.backup)">Open as a copy</button>
      <button type="button" class="button" @click="backups.restore(shown.backup)">Restore</button>
      <button
        v-if="backups.isOtherHistory(shown.backup)"
        type="button"
        class="button"
        @click="backups.leave(shown.backup)"
      >
        Leave it in Backups
      </button>
      <button type="button" class="button quiet" @click="shown = null">Close</button>
    </div>
  </AppDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px 16px;
  align-items: baseline;
  overflow-y: auto;
}
</style>

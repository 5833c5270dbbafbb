<script setup lang="ts">
import { computed } from 'vue'
import type { Command } from '@shared/commands'
import { inOrder } from '@shared/lookups'
import type { Session } from '@shared/records'
import type { Json } from '@shared/schema'
import { plural } from '@shared/text'
import { useCampaign } from '../../stores/campaign'
import DraftField from '../../ui/DraftField.vue'
import StoredChoice from '../../ui/StoredChoice.vue'
import SessionPapers from '../print/SessionPapers.vue'

const { session } = defineProps<{ session: Session }>()
const campaign = useCampaign()
const players = computed(() => inOrder(campaign.records.players))
const fights = computed(() => inOrder(campaign.records.encounters).filter(({ sessionId }) => sessionId === session.id))

function edit(key: keyof Session, label: string, value: Json): Command {
  return { name: 'session.edit', input: { id: session.id, path: [key], value, label } }
}

function field(key: 'title' | 'date' | 'notes' | 'gmNotes', label: string): InstanceType<typeof DraftField>['$props'] {
  return { draftKey: `${session.id}/${key}`, label, value: session[key], command: (value) => edit(key, label, value) }
}

function attend(playerId: string, isPresent: boolean): Command {
  const others = session.attendance.filter((id) => id !== playerId)
  return edit('attendance', 'Attendance', isPresent ? [...others, playerId] : others)
}
</script>

<template>
  <article class="stack">
    <header class="row">
      <h1 class="grow">
        Session {{ session.number }} <span class="caption">{{ session.state === 'open' ? 'Open now' : 'Closed' }}</span>
      </h1>
      <SessionPapers :session="session" />
    </header>
    <section class="card stack">
      <div class="heading">
        <DraftField v-bind="field('title', 'Title')" />
        <DraftField v-bind="field('date', 'Date')" type="date" />
      </div>
      <fieldset>
        <legend class="caption">Attendance</legend>
        <div class="attendance row">
          <StoredChoice
            v-for="{ id, name } in players"
            :key="id"
            :label="name"
            :value="session.attendance.includes(id)"
            :command="(value) => attend(id, value === true)"
          />
          <p v-if="!players.length" class="muted">Name the players on their characters’ sheets.</p>
        </div>
      </fieldset>
      <DraftField
        v-bind="field('notes', 'Notes')"
        :rows="8"
        placeholder="What happened. The players’ PDF prints this."
      />
      <DraftField v-bind="field('gmNotes', 'GM-only notes')" :rows="5" />
    </section>
    <section v-if="fights.length" class="card stack">
      <h2>Fights</h2>
      <p v-for="fight in fights" :key="fight.id">
        <strong>{{ fight.name }}</strong>
        <span class="muted">
          · {{ fight.state === 'ended' ? plural(fight.round, 'turn') : 'running' }}
          <template v-for="({ name, condition }, index) in fight.outcome" :key="index">
            · {{ name }}: {{ condition.toLowerCase() }}</template
          >
        </span>
      </p>
    </section>
  </article>
</template>

<style scoped>
article {
  max-width: 900px;
}
.heading {
  display: grid;
  grid-template-columns: 1fr 160px;
  gap: 12px;
}
.attendance {
  gap: 2px 18px;
}
</style>

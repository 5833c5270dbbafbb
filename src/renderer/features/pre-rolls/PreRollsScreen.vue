<script setup lang="ts">
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useQuery } from '../../stores/use-query'
import EmptyState from '../../ui/EmptyState.vue'
import OfferBar from '../actions/OfferBar.vue'
import { usePlace } from '../actions/use-place'
import PlayerQueue from './PlayerQueue.vue'

const app = useApp()
const campaign = useCampaign()
const place = usePlace('pre-rolls')
const view = useQuery('preRolls', () => ({}))
</script>

<template>
  <div v-if="view" class="screen stack">
    <header class="row">
      <h1 class="grow">Pre-rolls</h1>
      <OfferBar :offers="place?.offers ?? []" />
    </header>
    <EmptyState
      v-if="!view.rule"
      title="No pre-rolls in this game"
      text="None of this game’s house rules has players roll ahead."
    />
    <EmptyState
      v-else-if="view.quota === null"
      title="Pre-rolls are off"
      text="Players hand in rolls before the session, and you make their secret checks from the list."
    >
      <button
        type="button"
        class="button primary"
        @click="campaign.act({ name: 'rule.switch', input: { ruleId: view.rule.id, on: true } })"
      >
        Switch pre-rolls on
      </button>
    </EmptyState>
    <EmptyState
      v-else-if="!view.players.length"
      title="No players yet"
      text="Name the player on a character’s sheet, and their queue appears here."
    >
      <button type="button" class="button primary" @click="app.showSheet(null)">Go to the characters</button>
    </EmptyState>
    <template v-else>
      <PlayerQueue v-for="player in view.players" :key="player.id" :player="player" :quota="view.quota" />
    </template>
  </div>
</template>

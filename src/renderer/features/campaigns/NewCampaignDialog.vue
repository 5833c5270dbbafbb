<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { CATALOGUE, infoOf } from '@shared/systems/catalogue'
import { api } from '../../host'
import { useApp } from '../../stores/app'
import AppDialog from '../../ui/AppDialog.vue'

const app = useApp()
const name = ref('')
const system = ref(CATALOGUE.sr3.id)
const books = ref<string[]>([])
const error = ref<string | null>(null)
const isBusy = ref(false)
const offered = computed(() => infoOf(system.value)?.books.filter(({ published }) => !published) ?? [])

watch(offered, (now) => (books.value = now.filter(({ initial }) => initial).map(({ id }) => id)), { immediate: true })

async function create(): Promise<void> {
  isBusy.value = true
  const result = await api.createCampaign({ name: name.value, system: system.value, books: [...books.value] })
  isBusy.value = false
  if (!result.ok) {
    error.value = result.error.message
    return
  }
  app.isCreating = false
  await app.open(result.value.campaignId)
}
</script>

<template>
  <AppDialog title="New campaign" @close="app.isCreating = false">
    <form class="stack" @submit.prevent="create">
      <div class="field">
        <label for="campaign-name" class="caption">Name</label>
        <input id="campaign-name" v-model="name" type="text" autocomplete="off" :aria-invalid="!!error" />
        <p v-if="error" class="error" role="alert">{{ error }}</p>
      </div>
      <fieldset>
        <legend class="caption">Game</legend>
        <div class="choices row">
          <label v-for="game in CATALOGUE" :key="game.id" class="check">
            <input v-model="system" type="radio" name="game" :value="game.id" /> {{ game.name }}
          </label>
        </div>
      </fieldset>
      <fieldset v-if="offered.length">
        <legend class="caption">House rules to start with. Each has its own switch on the Rules screen.</legend>
        <div class="choices row">
          <label v-for="book in offered" :key="book.id" class="check">
            <input v-model="books" type="checkbox" :value="book.id" /> {{ book.name }}
          </label>
        </div>
      </fieldset>
      <div class="row">
        <button type="submit" class="button primary" :disabled="isBusy">Create</button>
        <button type="button" class="button quiet" @click="app.isCreating = false">Cancel</button>
      </div>
    </form>
  </AppDialog>
</template>

<style scoped>
.choices {
  gap: 4px 18px;
}
</style>

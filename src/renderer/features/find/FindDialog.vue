<script lang="ts">
import { findables, type Destination } from './findables'
import { SearchIndex } from './search-index'

const index = new SearchIndex<Destination>()
</script>

<script setup lang="ts">
import { computed, ref, useId, watch, watchPostEffect } from 'vue'
import { useNavigation } from '../../stores/navigation'
import AppDialog from '../../ui/AppDialog.vue'

const navigation = useNavigation()
const id = useId()
const words = ref('')
const isReady = ref(false)
const position = ref(0)
const indexed = findables().then((items) => {
  index.update(items)
  isReady.value = true
})
const results = computed(() => (isReady.value ? index.search(words.value) : []))

watch(words, () => (position.value = 0))
watchPostEffect(() => document.getElementById(`${id}-${position.value}`)?.scrollIntoView({ block: 'nearest' }))

function move(step: number): void {
  position.value = (position.value + step + results.value.length) % Math.max(1, results.value.length)
}

async function open(at: number): Promise<void> {
  // Enter can outrun the index.
  await indexed
  const result = results.value[at]
  if (!result) return
  navigation.overlay = null
  result.open()
}
</script>

<template>
  <AppDialog title="Find anything" title-hidden @close="navigation.overlay = null">
    <input
      v-model="words"
      type="text"
      role="combobox"
      aria-label="Find"
      placeholder="A character, note, session, rule or command"
      autocomplete="off"
      :aria-controls="id"
      :aria-expanded="results.length > 0"
      :aria-activedescendant="results.length ? `${id}-${position}` : undefined"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="open(position)"
    />
    <ul v-show="results.length" :id="id" role="listbox" aria-label="Results" tabindex="-1">
      <li
        v-for="(result, at) in results"
        :id="`${id}-${at}`"
        :key="result.id"
        role="option"
        class="menu-item"
        :aria-selected="at === position"
        :data-highlighted="at === position || undefined"
        @click="open(at)"
        @mousemove="position = at"
      >
        <span class="grow clipped">{{ result.name }}</span>
        <span class="caption">{{ result.kind }}</span>
      </li>
    </ul>
    <p v-if="isReady && words.trim() && !results.length" class="muted" role="status">Nothing matches.</p>
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: 56vh;
  overflow: auto;
}
</style>

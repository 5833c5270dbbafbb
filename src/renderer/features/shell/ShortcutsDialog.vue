<script setup lang="ts">
import { computed } from 'vue'
import { computedAsync } from '@vueuse/core'
import { useApp } from '../../stores/app'
import { useNavigation } from '../../stores/navigation'
import AppDialog from '../../ui/AppDialog.vue'
import { keyName } from '../../ui/keys'
import { offersNow } from '../find/offers-now'
import { useAppCommands } from './app-commands'
import { SCREENS } from './screens'

type Group = [title: string, shortcuts: { keys: string; label: string }[]]

const app = useApp()
const navigation = useNavigation()
const offers = computedAsync(async () => (app.view === 'campaign' ? offersNow() : []), [])
const everywhere: Group = [
  'Everywhere',
  [
    ...Object.values(useAppCommands()).map(({ keys: [first], functionKey, label }) => ({
      keys: functionKey ?? (first ? `Ctrl+${first}` : '?'),
      label,
    })),
    { keys: 'Ctrl+1…8', label: 'The rail, from the top' },
  ],
]
const inForms: Group = [
  'Forms and the turn order',
  [
    { keys: 'Enter', label: 'Accept the form' },
    { keys: 'Shift+Enter', label: 'Accept it, and roll what is left for the NPCs' },
    { keys: 'Alt+letter', label: 'Go to the field with that letter underlined' },
    { keys: 'Esc', label: 'Leave the form or field' },
    { keys: 'X', label: 'Spend on the last roll' },
    { keys: 'Alt+X', label: 'The same, from inside a form' },
    { keys: '↑ ↓', label: 'Pick another combatant' },
  ],
]
const onFloor: Group = [
  'The floor plan',
  [
    { keys: '← →', label: 'From the Table, go to the token of whoever acts or is picked' },
    { keys: '← ↑ ↓ →', label: 'Move the token that has the focus, or a cursor' },
    { keys: 'Enter', label: 'Click there, or end the move' },
    { keys: 'Shift', label: 'Place without moving; draw off the grid' },
    { keys: ', .', label: 'Turn left or right, on hexes' },
    { keys: 'Delete', label: 'Take the token off' },
    { keys: '+ −', label: 'Zoom' },
  ],
]
const groups = computed(() => {
  const onScreens = Object.entries(SCREENS).map(([id, { label }]): Group => {
    const keyed = offers.value.flatMap(({ screen, offer }) => (screen === id && offer.key ? [offer] : []))
    const reachable = keyed.filter((offer) => offer === keyed.find(({ key }) => key === offer.key))
    return [`${label}, right now`, reachable.map(({ key = '', label }) => ({ keys: key, label }))]
  })
  return [...onScreens, inForms, onFloor, everywhere].filter(([, shortcuts]) => shortcuts.length)
})
</script>

<template>
  <AppDialog title="Keyboard shortcuts" wide @close="navigation.overlay = null">
    <div class="scroller" tabindex="0" role="group" aria-label="Shortcuts">
      <div class="groups">
        <section v-for="[title, shortcuts] in groups" :key="title">
          <h3 class="caption">{{ title }}</h3>
          <dl>
            <template v-for="{ keys, label } in shortcuts" :key="keys">
              <dt>
                <kbd>{{ keyName(keys) }}</kbd>
              </dt>
              <dd class="clipped">{{ label }}</dd>
            </template>
          </dl>
        </section>
      </div>
    </div>
    <p class="caption">A plain key does nothing while you are typing. Each button shows its own key.</p>
  </AppDialog>
</template>

<style scoped>
.scroller {
  padding: 8px 10px 0;
  overflow: auto;
}
.groups {
  columns: 2;
}
section {
  padding-bottom: 10px;
  break-inside: avoid;
}
dl {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  gap: 1px 8px;
}
dt {
  text-align: right;
}
</style>

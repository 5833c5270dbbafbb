<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { TableRow } from '@shared/api/views'
import { useActions } from '../../stores/actions'
import ChipList from '../../ui/ChipList.vue'
import ClippedName from '../../ui/ClippedName.vue'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'
import OfferBar from '../actions/OfferBar.vue'
import CharacterMonitors from '../characters/CharacterMonitors.vue'

const { row, isShown, inFight } = defineProps<{ row: TableRow; isShown: boolean; inFight: boolean }>()
const emit = defineEmits<{ pick: [] }>()
const actions = useActions()
const element = useTemplateRef('element')
const chips = computed(() => [
  ...[row.kind === 'npc' && 'NPC', row.companion].flatMap((label) => (label ? { label } : [])),
  ...row.chips,
])

/** The row's own controls, such as its boxes, pick no target. */
function isAiming({ target }: MouseEvent): boolean {
  return !!actions.pickTarget && !(target as HTMLElement).closest('.monitors, button:not(.name)')
}

function onClick(event: MouseEvent): void {
  if (!isAiming(event) || !actions.pickTarget?.(row.id)) emit('pick')
}

// Scrolling needs the page laid out, which the next frame does anyway.
watch(
  [() => isShown, () => inFight],
  () => isShown && requestAnimationFrame(() => element.value?.scrollIntoView({ block: 'nearest' })),
  { immediate: true },
)
</script>

<template>
  <li
    ref="element"
    class="combatant"
    :class="{ shown: isShown, fighting: inFight, spent: row.done || row.out }"
    :aria-current="row.active"
    :aria-label="row.name"
    @mousedown="isAiming($event) && $event.preventDefault()"
    @click="onClick"
  >
    <div class="standing" :class="{ none: !inFight }">
      <span v-if="row.active" class="mark acting" role="img" aria-label="Acting" />
      <span v-else-if="row.done" class="mark done" role="img" aria-label="Done" />
      <ExplainedNumber v-if="row.score" :figure="row.score" />
    </div>
    <div class="grow">
      <div class="who">
        <button type="button" class="name clipped" :title="row.name" :aria-label="row.name">
          <ClippedName :name="row.name" />
        </button>
        <EyeOff v-if="row.hidden" :size="14" role="img" aria-label="Hidden from the players" />
        <OfferBar class="urgent" :offers="row.offers" compact />
      </div>
      <ChipList class="states" :chips="chips" />
    </div>
    <CharacterMonitors class="monitors" :character="row" :monitors="row.monitors" />
  </li>
</template>

<style scoped>
.combatant {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 4px 8px 5px 4px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  contain: layout style;
}
.shown {
  border-color: var(--line-strong);
  background: var(--raised);
}
.combatant[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}
.spent {
  color: var(--muted);
}
.standing {
  display: grid;
  flex: none;
  justify-items: center;
  min-width: 42px;
}
.standing.none {
  min-width: 0;
}
/* These change with every turn, and an icon component takes longer to make than the rest of the row. */
.mark {
  width: 13px;
  height: 13px;
  background: currentColor;
  forced-color-adjust: preserve-parent-color;
}
.acting {
  color: var(--accent-text);
  clip-path: polygon(15% 5%, 92% 50%, 15% 95%);
}
.done {
  clip-path: polygon(8% 52%, 17% 43%, 38% 63%, 83% 18%, 92% 27%, 38% 81%);
}
.who {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 6px;
  align-items: center;
  min-height: 24px;
}
.name {
  /* A long name is clipped, and the buttons drop below only if that would leave too little of it. */
  flex: 1 1 70px;
  max-width: max-content;
  font-weight: 600;
}
.urgent {
  flex: none;
  margin-left: auto;
}
.monitors {
  flex: none;
  max-width: 42%;
}
/* Beside a floor plan: the name and the boxes, and under them the chips and buttons. */
@container column (width < 340px) {
  .combatant {
    position: relative;
    flex-wrap: wrap;
    gap: 1px 4px;
    padding: 3px 6px 3px 8px;
  }
  .fighting {
    padding-left: 46px;
  }
  .standing {
    position: absolute;
    left: 2px;
  }
  .combatant > .grow,
  .who {
    display: contents;
  }
  .name {
    flex-basis: 50px;
    max-width: none;
  }
  .monitors {
    max-width: 52%;
  }
  .states {
    flex: 1 1 110px;
    order: 1;
  }
  .urgent {
    order: 2;
    max-width: 100%;
  }
}
</style>

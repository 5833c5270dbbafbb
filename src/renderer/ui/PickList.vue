<script setup lang="ts">
import { computed, ref } from 'vue'

const AT_FIRST = 30

const { items, selectedId } = defineProps<{
  label: string
  items: { id: string; name: string; detail?: string }[]
  selectedId?: string
}>()
const emit = defineEmits<{ pick: [id: string] }>()
const showsAll = ref(false)
const listed = computed(() => items.filter(({ id }, index) => showsAll.value || index < AT_FIRST || id === selectedId))
</script>

<template>
  <section v-if="items.length">
    <h2 class="caption">{{ label }}</h2>
    <ul>
      <li v-for="item in listed" :key="item.id">
        <button type="button" :aria-current="item.id === selectedId" @click="emit('pick', item.id)">
          <span class="clipped">{{ item.name }}</span>
          <span v-if="item.detail" class="caption clipped">{{ item.detail }}</span>
        </button>
      </li>
    </ul>
    <button v-if="listed.length < items.length" type="button" class="muted" @click="showsAll = true">
      Show all {{ items.length }}
    </button>
  </section>
</template>

<style scoped>
h2 {
  padding: 0 8px 4px;
}
button {
  display: grid;
  width: 100%;
  padding: 5px 8px;
  border-radius: var(--radius);
}
button:hover {
  background: var(--raised);
}
button[aria-current='true'] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}
</style>

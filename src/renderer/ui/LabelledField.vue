<script setup lang="ts">
import { computed, useId } from 'vue'

/** A caption and a note around one control, which binds the slot's `control`. */
const { error = undefined } = defineProps<{ label: string; hint?: string; error?: string }>()
const id = useId()
const control = computed(() => ({ id, 'aria-invalid': !!error, 'aria-describedby': `${id}-note` }))
</script>

<template>
  <div class="field">
    <label class="caption" :for="id">{{ label }}</label>
    <slot :control="control" />
    <p v-if="error ?? hint" :id="`${id}-note`" :class="error ? 'error' : 'caption'" :role="error ? 'alert' : undefined">
      {{ error ?? hint }}
    </p>
  </div>
</template>

<script setup lang="ts">
const { options } = defineProps<{
  legend: string
  options: Record<string, string>
  error?: string
  withAll?: boolean
}>()
const chosen = defineModel<string[]>({ required: true })

function chooseAll(event: Event): void {
  chosen.value = (event.target as HTMLInputElement).checked ? Object.keys(options) : []
}
</script>

<template>
  <fieldset>
    <legend class="caption">{{ legend }}</legend>
    <div class="row options">
      <label v-if="withAll" class="check">
        <input
          type="checkbox"
          :checked="chosen.length === Object.keys(options).length"
          :aria-invalid="!!error"
          @change="chooseAll"
        />
        <strong>All</strong>
      </label>
      <label v-for="(label, id) in options" :key="id" class="check">
        <input v-model="chosen" type="checkbox" :value="id" /> {{ label }}
      </label>
    </div>
    <p v-if="error" class="error" role="alert">{{ error }}</p>
  </fieldset>
</template>

<style scoped>
.options {
  gap: 0 14px;
}
</style>

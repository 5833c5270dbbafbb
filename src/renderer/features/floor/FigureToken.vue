<script setup lang="ts">
import { computed } from 'vue'
import type { Point } from '@shared/model/floor-plans'
import { useImages } from '../../stores/images'
import PlanToken from './drawing/PlanToken.vue'
import type { Figure } from './figures'

const { figure } = defineProps<{ figure: Figure; at: Point; facing?: number; size?: number; isPicked?: boolean }>()
const images = useImages()
const portraitUrl = computed(() => (figure.portrait ? images.urlOf(figure.portrait) : undefined))
</script>

<template>
  <PlanToken
    :at="at"
    :facing="facing"
    :size="size"
    :name="figure.name"
    :side="figure.side"
    :portrait-url="portraitUrl"
    :wounds="figure.wounds"
    :is-active="figure.isActive"
    :is-down="figure.isDown"
    :is-hidden="figure.isHidden"
    :is-astral="figure.isAstral"
    :is-picked="isPicked"
  />
</template>

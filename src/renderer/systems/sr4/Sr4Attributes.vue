<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr4/attributes'
import { DERIVED, METATYPES, TALENTS, TRADITIONS, type Sheet } from '@shared/systems/sr4/sheet'
import type { Figure } from '@shared/views'
import FigureStrip from '../../features/characters/FigureStrip.vue'
import RollButton from '../../features/characters/RollButton.vue'
import { useSheet } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const { view } = useSheet()

const GROUPS: Record<string, Attribute[]> = {
  Physical: ['bod', 'agi', 'rea', 'str'],
  Mental: ['cha', 'int', 'log', 'wil'],
  Special: ['edg', 'mag', 'res'],
}

const derived = computed(() =>
  Object.entries(view.value?.items ?? {}).flatMap(([key, { figure }]) => (key.startsWith(DERIVED) && figure) || []),
)

/** Only where something changes the natural rating. */
function augmented(key: Attribute): Figure | undefined {
  const figure = view.value?.items[key]?.figure
  return figure && figure.explained.steps.length > 1 ? figure : undefined
}
</script>

<template>
  <section class="card stack" aria-label="Attributes">
    <div class="sheet-grid">
      <SheetField :path="['sheet', 'metatype']" label="Metatype" :options="METATYPES" />
      <SheetField :path="['sheet', 'talent']" label="Talent" :options="TALENTS" />
      <SheetField
        v-if="sheet.attributes.mag || sheet.spells.length"
        :path="['sheet', 'tradition']"
        label="Tradition"
        :options="TRADITIONS"
      />
      <SheetField v-if="sheet.attributes.mag || sheet.attributes.res" :path="['sheet', 'grade']" label="Grade" />
      <SheetField :path="['sheet', 'essence']" label="Natural Essence" />
      <SheetField :path="['sheet', 'initiativePasses']" label="Natural passes" />
      <template v-if="sheet.build.stage === 'open'">
        <SheetField :path="['sheet', 'build', 'points']" label="Budget (BP)" />
        <SheetField :path="['sheet', 'build', 'cash']" label="Starting cash" />
      </template>
    </div>
    <div class="groups">
      <div v-for="(keys, title) in GROUPS" :key="title">
        <h2>{{ title }}</h2>
        <div v-for="key in keys" :key="key" class="attribute">
          <span aria-hidden="true">{{ ATTRIBUTES[key] }}</span>
          <SheetField :path="['sheet', 'attributes', key]" :label="ATTRIBUTES[key]" label-hidden />
          <span class="figure">
            <template v-if="augmented(key)">(<ExplainedNumber :figure="augmented(key)!" />)</template>
          </span>
          <RollButton :item-id="key" />
        </div>
      </div>
    </div>
    <FigureStrip :figures="derived" />
  </section>
</template>

<style scoped>
.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  gap: 10px 28px;
}
.attribute {
  display: grid;
  grid-template-columns: minmax(68px, 1fr) 46px 32px 30px;
  gap: 4px;
  align-items: center;
  margin-top: 4px;
}
.attribute > .figure {
  text-align: center;
}
</style>

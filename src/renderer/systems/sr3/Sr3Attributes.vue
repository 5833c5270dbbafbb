<script setup lang="ts">
import { computed } from 'vue'
import { HEADGEAR, NATURES } from '@shared/systems/sr3/combat'
import { ATTRIBUTES, METATYPES, type Attribute, type Sheet } from '@shared/systems/sr3/sheet'
import { capitalised } from '@shared/text'
import type { Figure } from '@shared/views'
import FigureStrip from '../../features/characters/FigureStrip.vue'
import RollButton from '../../features/characters/RollButton.vue'
import { useSheet } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'
import { useQuery } from '../../stores/use-query'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'

defineProps<{ sheet: Sheet }>()
const { character, view } = useSheet()
const ledger = useQuery('balances', () => ({}))
const balances = computed(() =>
  ledger.value?.rows.find(({ id }) => id === character.value.id)?.figures.flatMap((each) => each ?? []),
)

const METATYPE_NAMES = Object.fromEntries(METATYPES.map((each) => [each, capitalised(each)]))
const GROUPS: Record<string, Attribute[]> = { Physical: ['bod', 'qui', 'str'], Mental: ['cha', 'int', 'wil'] }
const SPECIAL = { magic: 'Magic', reactionBonus: 'Reaction bonus', initiativeDice: 'Initiative dice' }

/** Only where something changes the natural rating. */
function augmented(key: Attribute): Figure | undefined {
  const figure = view.value?.items[key]?.figure
  return figure && figure.explained.steps.length > 1 ? figure : undefined
}
</script>

<template>
  <section class="card stack" aria-label="Attributes">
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
      <div>
        <h2>Special</h2>
        <div v-for="(label, key) in SPECIAL" :key="key" class="attribute special">
          <span aria-hidden="true">{{ label }}</span>
          <SheetField :path="['sheet', key]" :label="label" label-hidden />
        </div>
      </div>
    </div>
    <div class="fields">
      <SheetField
        v-if="character.kind === 'npc' || sheet.nature !== 'person'"
        :path="['sheet', 'nature']"
        label="What it is"
        :options="NATURES"
      />
      <SheetField v-if="sheet.nature === 'vehicle'" :path="['sheet', 'drivingSkill']" label="Driven with" />
      <template v-else>
        <SheetField :path="['sheet', 'metatype']" label="Metatype" :options="METATYPE_NAMES" />
        <SheetField :path="['sheet', 'headgear']" label="Headgear" :options="HEADGEAR" />
        <SheetField
          v-if="character.kind === 'pc'"
          class="short"
          :path="['sheet', 'earlierKarma']"
          label="Earlier karma"
        />
        <SheetField class="short" :path="['sheet', 'mpcp']" label="Deck MPCP" />
        <SheetField v-if="sheet.mpcp > 0" class="short" :path="['sheet', 'deckMasking']" label="Deck Masking" />
      </template>
      <FigureStrip v-if="balances" class="balances" :figures="balances" />
    </div>
    <p v-if="sheet.nature === 'vehicle'" class="caption">
      A vehicle resists with Body. Its Armour is its Ballistic rating.
    </p>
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
  grid-template-columns: minmax(80px, 1fr) 46px 32px 30px;
  gap: 4px;
  align-items: center;
  margin-top: 4px;
}
.attribute > .figure {
  text-align: center;
}
.special {
  grid-template-columns: 1fr 46px;
}
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 10px;
}
.balances {
  margin-left: auto;
}
.short {
  width: 84px;
}
</style>

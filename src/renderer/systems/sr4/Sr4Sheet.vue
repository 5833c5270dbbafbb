<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES, BONUSES, METATYPES, TRADITIONS, VISIONS, type Sheet } from '@shared/systems/sr4/sheet'
import AttributeGrid from '../../features/characters/AttributeGrid.vue'
import ItemTable from '../../features/characters/ItemTable.vue'
import { useSheet } from '../../features/characters/sheet-context'
import SheetField from '../../features/characters/SheetField.vue'
import * as columns from './columns'

const { character } = useSheet()
const usesMagic = computed(() => {
  const { attributes, spells } = character.value.sheet as Sheet
  return attributes.mag > 0 || spells.length > 0
})
</script>

<template>
  <section class="card stack" aria-label="Attributes">
    <AttributeGrid group="attributes" :labels="ATTRIBUTES" />
    <div class="sheet-grid">
      <SheetField :path="['sheet', 'metatype']" label="Metatype" :options="METATYPES" />
      <SheetField :path="['sheet', 'essence']" label="Essence" />
      <SheetField :path="['sheet', 'initiativePasses']" label="Initiative passes" />
      <SheetField v-if="usesMagic" :path="['sheet', 'tradition']" label="Tradition" :options="TRADITIONS" />
    </div>
    <details>
      <summary class="muted">Bonuses and vision from gear or powers</summary>
      <div class="stack extras">
        <AttributeGrid group="bonuses" :labels="BONUSES" />
        <div class="row vision">
          <SheetField v-for="(label, key) in VISIONS" :key="key" :path="['sheet', 'vision', key]" :label="label" />
        </div>
      </div>
    </details>
  </section>
  <ItemTable title="Skills" list="skills" noun="skill" :columns="columns.SKILL_COLUMNS" derived="Pool" />
  <ItemTable title="Ranged weapons" list="weapons" noun="weapon" :columns="columns.WEAPON_COLUMNS" derived="Pool" />
  <ItemTable
    title="Melee weapons"
    list="meleeWeapons"
    noun="melee weapon"
    :columns="columns.MELEE_COLUMNS"
    derived="Pool"
  />
  <ItemTable title="Armour" list="armour" noun="armour" :columns="columns.ARMOUR_COLUMNS" />
  <ItemTable
    v-if="usesMagic"
    title="Spells"
    list="spells"
    noun="spell"
    :columns="columns.SPELL_COLUMNS"
    derived="Pool"
  />
  <ItemTable title="Qualities and powers" list="qualities" noun="quality" :columns="columns.NOTED_COLUMNS" />
  <ItemTable title="Gear" list="gear" noun="gear" :columns="columns.NOTED_COLUMNS" />
  <ItemTable title="Contacts" list="contacts" noun="contact" :columns="columns.CONTACT_COLUMNS" />
</template>

<style scoped>
.extras {
  margin-top: 8px;
}
.vision {
  gap: 8px 20px;
}
</style>

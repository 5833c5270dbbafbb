<script setup lang="ts">
import SheetField from '../../features/characters/SheetField.vue'
import RuleTag from '../../ui/RuleTag.vue'

const GOOD_LIAR = { no: 'No', people: '1 point', anything: '2 points' }
</script>

<template>
  <section class="card stack" aria-label="House edges and flaws">
    <h2>House edges and flaws <RuleTag rule-id="layflat.edges-and-flaws" /></h2>
    <div class="traits row">
      <SheetField :path="['sheet', 'socialTraits', 'goodLiar']" label="Good Liar" :options="GOOD_LIAR" />
      <SheetField :path="['sheet', 'socialTraits', 'ballbuster']" label="Ballbuster/Chauvinist" />
      <SheetField :path="['sheet', 'socialTraits', 'dwarfLooking']" label="Dwarf-looking" />
      <SheetField :path="['sheet', 'socialTraits', 'orkPoseur']" label="Ork Poseur" />
    </div>
  </section>
</template>

<style scoped>
.traits {
  gap: 8px 24px;
  align-items: end;
}
</style>

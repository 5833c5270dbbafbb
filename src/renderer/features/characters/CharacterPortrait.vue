<script setup lang="ts">
import { ImagePlus, X } from '@lucide/vue'
import { useCampaign } from '../../stores/campaign'
import { IMAGE_TYPES, useImages } from '../../stores/images'
import { pickFiles } from '../../ui/local-files'
import { useSheet } from './sheet-context'

const campaign = useCampaign()
const images = useImages()
const { character } = useSheet()

function set(value: string | null): void {
  void campaign.act({
    name: 'character.edit',
    input: { id: character.value.id, path: ['portrait'], value, label: 'Portrait' },
  })
}

function pick(): void {
  pickFiles(IMAGE_TYPES, async ([file]) => {
    const hash = await images.storeFile(file)
    if (hash) set(hash)
  })
}
</script>

<template>
  <div class="portrait">
    <button type="button" class="frame" aria-label="Choose a portrait" title="Choose a portrait" @click="pick">
      <img v-if="character.portrait" :src="images.urlOf(character.portrait)" :alt="`Portrait of ${character.name}`" />
      <ImagePlus v-else :size="20" />
    </button>
    <button v-if="character.portrait" type="button" class="remove" aria-label="Remove the portrait" @click="set(null)">
      <X :size="14" />
    </button>
  </div>
</template>

<style scoped>
.portrait {
  position: relative;
}
.frame {
  display: grid;
  place-items: center;
  width: 52px;
  height: 52px;
  overflow: hidden;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  color: var(--muted);
}
img {
  width: 52px;
  height: 52px;
  object-fit: cover;
  object-position: top;
}
.remove {
  position: absolute;
  top: -8px;
  right: -8px;
  display: flex;
  padding: 3px;
  border-radius: 50%;
  background: var(--raised);
  opacity: 0;
}
.portrait:is(:hover, :focus-within) .remove {
  opacity: 1;
}
</style>

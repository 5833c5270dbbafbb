<script setup lang="ts">
import { FileText, Printer, TriangleAlert } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { PAPER_SIZES, type DocumentPreview, type DocumentRequest, type PaperSize } from '@shared/api'
import { plural } from '@shared/text'
import { api } from '../../host'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useTask } from '../../stores/use-task'
import TaskProgress from '../../ui/TaskProgress.vue'
import { usePrinter } from './printer'

/** Changes that follow each other this closely make one preview. */
const SETTLE_MS = 120

const props = defineProps<{ request: DocumentRequest }>()
const app = useApp()
const campaign = useCampaign()
const printer = usePrinter()
const task = useTask()
const preview = shallowRef<DocumentPreview | null>(null)
const obstacle = ref<string | null>(null)
const isStale = ref(true)

// As text, so that an equal request is no change, and what is sent is plain data.
const requestText = computed(() => JSON.stringify(props.request))
const plainRequest = (): DocumentRequest => JSON.parse(requestText.value) as DocumentRequest

const pages = computed(() => preview.value?.pages.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`) ?? [])
const extent = computed(() => {
  if (isStale.value) return 'Laying out…'
  if (!preview.value) return ''
  const { pageCount } = preview.value
  if (pageCount === null) return 'The opening only: the PDF has every session'
  return pageCount > pages.value.length
    ? `The first ${pages.value.length} of ${pageCount} pages`
    : plural(pageCount, 'page')
})

watch(
  [requestText, () => app.preferences.paper, () => campaign.head?.campaignId, () => campaign.records],
  ([, paper, campaignId], _before, onCleanup) => {
    if (!campaignId) return
    let isCurrent = true
    isStale.value = true
    const timer = setTimeout(async () => {
      const result = await task.run((taskId) =>
        api.previewDocument({ campaignId, document: plainRequest(), paper, taskId }),
      )
      if (!isCurrent) return
      preview.value = result.ok ? result.value : null
      obstacle.value = result.ok ? null : result.error.message
      isStale.value = false
    }, SETTLE_MS)
    onCleanup(() => {
      isCurrent = false
      clearTimeout(timer)
    })
  },
  { immediate: true },
)

function choosePaper(event: Event): void {
  void app.prefer({ paper: (event.target as HTMLSelectElement).value as PaperSize })
}
</script>

<template>
  <div class="paper-preview stack">
    <div class="row">
      <slot />
      <span class="caption grow" role="status">{{ extent }}</span>
      <select aria-label="Paper size" :value="app.preferences.paper" @change="choosePaper">
        <option v-for="(name, size) in PAPER_SIZES" :key="size" :value="size">{{ name }}</option>
      </select>
      <button
        type="button"
        class="button"
        :disabled="printer.isBusy || !!obstacle"
        @click="printer.print(plainRequest())"
      >
        <Printer :size="16" /> Print
      </button>
      <button
        type="button"
        class="button primary"
        :disabled="printer.isBusy || !!obstacle"
        @click="printer.save(plainRequest())"
      >
        <FileText :size="16" /> Save PDF
      </button>
    </div>
    <TaskProgress :task="printer.task" label="Making the PDF" />
    <p v-for="warning in preview?.warnings" :key="warning" class="problem" role="alert">
      <TriangleAlert :size="16" /> {{ warning }}
    </p>
    <section class="pages" :class="{ stale: isStale }" aria-label="Preview" :aria-busy="isStale" tabindex="0">
      <p v-if="obstacle" class="words">{{ obstacle }}</p>
      <img v-for="(page, index) in pages" :key="index" :src="page" :alt="`Page ${index + 1}`" loading="lazy" />
    </section>
  </div>
</template>

<style scoped>
.paper-preview {
  flex: 1;
  gap: 8px;
  min-height: 0;
}
select {
  width: auto;
}
.caption {
  text-align: right;
  white-space: nowrap;
}
.pages {
  flex: 1;
  min-height: 240px;
  padding: 14px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--raised);
}
.pages p {
  margin-top: 80px;
  text-align: center;
}
img {
  display: block;
  max-width: 100%;
  height: auto;
  margin: 0 auto 14px;
  background: white;
  box-shadow: 0 1px 5px rgb(0 0 0 / 35%);
}
.stale img {
  opacity: 0.55;
}
</style>

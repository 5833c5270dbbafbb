<script setup lang="ts">
import { FolderOpen, Plus, Trash2 } from '@lucide/vue'
import type { ListedCampaign } from '@shared/api'
import { unwrap } from '@shared/model/result'
import { CATALOGUE, infoOf } from '@shared/systems/catalogue'
import icon from '../../../../resources/icon.svg'
import { api } from '../../host'
import { useApp } from '../../stores/app'
import { useCampaignList } from '../../stores/campaign-list'
import { useFiles } from '../../stores/files'
import { useNotices } from '../../stores/notices'
import IconButton from '../../ui/IconButton.vue'
import DeletedCampaigns from './DeletedCampaigns.vue'

const app = useApp()
const list = useCampaignList()
const files = useFiles()
const notices = useNotices()
const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

async function openSample(system: string): Promise<void> {
  await app.open(unwrap(await api.createSample({ system })).campaignId)
  // The tour is in the plan, which stands beside the table.
  if (!app.showsJournal) await app.toggleJournal()
}

async function remove({ campaignId, name }: ListedCampaign): Promise<void> {
  if (!(await files.change(`Backing up ${name}`, (taskId) => api.deleteCampaign({ campaignId, name, taskId })))) return
  await app.showCampaigns()
  notices.tell(`Deleted ${name}. It can be recovered below.`)
}
</script>

<template>
  <main class="screen">
    <div class="welcome stack">
      <header class="row">
        <img :src="icon" alt="" width="52" height="52" />
        <div>
          <h1>Tablewright</h1>
          <p class="muted">Your table’s house rules, with the arithmetic shown.</p>
        </div>
      </header>
      <div class="row">
        <button type="button" class="button primary" @click="app.isCreating = true">
          <Plus :size="16" /> New campaign
        </button>
        <button type="button" class="button" @click="files.pickAndImport()">
          <FolderOpen :size="16" /> Import a campaign
        </button>
      </div>
      <section v-if="list.campaigns.length" class="stack">
        <h2>Your campaigns</h2>
        <ul class="stack list">
          <li v-for="campaign in list.campaigns" :key="campaign.campaignId" class="row">
            <button type="button" class="campaign card" @click="app.open(campaign.campaignId)">
              <strong class="clipped grow">{{ campaign.name }}</strong>
              <span class="caption"
                >{{ infoOf(campaign.system)?.name ?? campaign.system }} ·
                {{ dateFormat.format(new Date(campaign.playedAt)) }}</span
              >
            </button>
            <IconButton :icon="Trash2" :label="`Delete ${campaign.name}`" @click="remove(campaign)" />
          </li>
        </ul>
      </section>
      <section class="stack">
        <h2>Or look around a sample</h2>
        <div class="row">
          <button v-for="game in CATALOGUE" :key="game.id" type="button" class="button" @click="openSample(game.id)">
            {{ game.name }} sample
          </button>
        </div>
      </section>
      <DeletedCampaigns v-if="list.deleted.length" />
      <p class="caption">An unofficial fan tool. Everything stays on this computer, and is saved as you go.</p>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  gap: 26px;
  max-width: 560px;
  margin: 10vh auto 40px;
}
header {
  gap: 16px;
}
h1 {
  font-size: 27px;
}
.list {
  gap: 6px;
}
.campaign {
  display: flex;
  gap: 12px;
  align-items: baseline;
  flex: 1;
  min-width: 0;
}
.campaign:hover {
  border-color: var(--accent);
}
</style>

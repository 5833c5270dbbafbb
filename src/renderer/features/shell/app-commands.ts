import type { MenuAction } from '@shared/api'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useCharacterImports } from '../../stores/character-imports'
import { useFiles } from '../../stores/files'
import { useNavigation } from '../../stores/navigation'

export interface AppCommand {
  label: string
  /** With Ctrl, or Cmd on a Mac. */
  keys: string[]
  run(): unknown
}

/** What works on every screen: from the keyboard, the native menu and Find. */
export function useAppCommands(): Record<MenuAction, AppCommand> {
  const app = useApp()
  const campaign = useCampaign()
  const files = useFiles()
  const navigation = useNavigation()
  const inCampaign = (work: () => unknown) => () => app.view === 'campaign' && work()
  return {
    find: { label: 'Find anything', keys: ['K'], run: inCampaign(() => (navigation.overlay = 'find')) },
    undo: { label: 'Undo', keys: ['Z'], run: inCampaign(() => campaign.reverse('undo')) },
    redo: { label: 'Redo', keys: ['Shift+Z', 'Y'], run: inCampaign(() => campaign.reverse('redo')) },
    journal: { label: 'Show or hide the journal', keys: ['J'], run: app.toggleJournal },
    theme: { label: 'Switch theme', keys: ['Shift+L'], run: app.switchTheme },
    new: { label: 'New campaign', keys: ['N'], run: () => (app.isCreating = true) },
    switch: { label: 'All campaigns', keys: ['L'], run: inCampaign(app.showCampaigns) },
    import: { label: 'Import a campaign', keys: ['O'], run: files.pickAndImport },
    export: { label: 'Export the campaign', keys: ['E'], run: inCampaign(files.exportCampaign) },
    'import-characters': { label: 'Import characters', keys: ['I'], run: inCampaign(useCharacterImports().pick) },
    shortcuts: { label: 'Keyboard shortcuts', keys: [], run: () => (navigation.overlay = 'shortcuts') },
  }
}

import { useEventListener } from '@vueuse/core'
import type { MenuAction } from '@shared/api'
import { bridge } from '../../host'
import { useApp, type Screen } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useCharacterImports } from '../../stores/character-imports'
import { useFiles } from '../../stores/files'
import { isTextField } from '../../ui/keyboard'
import { useFileDrop } from './file-drop'
import { SCREENS } from './screens'

/** With Ctrl, or Cmd on a Mac. */
const KEYS: Record<string, MenuAction> = {
  n: 'new',
  o: 'import',
  i: 'import-characters',
  k: 'find',
  e: 'export',
  l: 'switch',
  z: 'undo',
  y: 'redo',
  'shift+z': 'redo',
  j: 'journal',
  'shift+l': 'theme',
}

/** The keys that work on every screen, the native menu's commands, and dropped files. */
export function useAppShortcuts(): void {
  const app = useApp()
  const campaign = useCampaign()
  const files = useFiles()
  const inCampaign = (work: () => unknown) => () => app.view === 'campaign' && work()
  const commands: Record<MenuAction, () => unknown> = {
    new: () => (app.isCreating = true),
    import: files.pickAndImport,
    'import-characters': inCampaign(useCharacterImports().pick),
    find: () => {},
    shortcuts: () => {},
    export: inCampaign(files.exportCampaign),
    switch: inCampaign(app.showCampaigns),
    undo: inCampaign(() => campaign.reverse('undo')),
    redo: inCampaign(() => campaign.reverse('redo')),
    journal: app.toggleJournal,
    theme: app.switchTheme,
  }
  const undoesTyping = (action: MenuAction): boolean =>
    (action === 'undo' || action === 'redo') && isTextField(document.activeElement)

  useFileDrop()
  bridge?.onMenu((action) => (undoesTyping(action) ? document.execCommand(action) : commands[action]()))

  useEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || app.view === 'starting') return
    const action = KEYS[`${event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}`]
    const screen = (Object.keys(SCREENS) as Screen[])[Number(event.key) - 1]
    if (action && !undoesTyping(action)) commands[action]()
    else if (screen) app.screen = screen
    else return
    event.preventDefault()
  })
}

import { createApp } from 'vue'
import PlayersWindow from './features/players/PlayersWindow.vue'
import './ui/tokens.css'
import './ui/base.css'

createApp(PlayersWindow).mount('#app')

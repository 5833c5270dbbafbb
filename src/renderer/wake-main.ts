import { api } from './host'

// Main loads the engine at the first request. Asked ahead of every other import, it does so while those run.
void api.startup({})

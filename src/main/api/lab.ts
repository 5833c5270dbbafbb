import type { LabHandlers } from '@shared/api'
import type { Feature } from './feature'

export const lab: Feature<LabHandlers> = { requests: {}, handlers: () => ({}) }

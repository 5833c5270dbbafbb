export const labCommands = {}

export const labQueries = {}

export type LabAnswers = Record<never, never>

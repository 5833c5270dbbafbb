import type { CommonProcedure } from '../campaign/kit'

export const labCommandHandlers = {}

export const labQueryHandlers = {}

export const labProcedures: CommonProcedure[] = []

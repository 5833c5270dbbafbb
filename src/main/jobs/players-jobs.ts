export const playersJobs = {}

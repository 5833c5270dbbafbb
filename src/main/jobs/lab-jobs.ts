export const labJobs = {}

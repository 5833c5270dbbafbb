export const handoutCommands = {}

export const handoutHandlers = {}

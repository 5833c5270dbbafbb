import type { Sr4Character, Sr4Play } from '../kit'

export function edgeLeft({ sheet, status }: Sr4Character): number {
  return Math.max(0, sheet.attributes.edg - status.edgeSpent)
}

export function spendEdge(play: Sr4Play, character: Sr4Character): void {
  const before = edgeLeft(character)
  character.status.edgeSpent++
  play.log(`${character.name}: Edge ${before} → ${edgeLeft(character)}`)
}

/** The point that goes is one already spent, if there is one. */
export function burnEdge(play: Sr4Play, { name, sheet, status }: Sr4Character): void {
  play.log(`${name} burns Edge: the attribute drops from ${sheet.attributes.edg} to ${sheet.attributes.edg - 1}.`)
  sheet.attributes.edg--
  status.edgeSpent = Math.max(0, status.edgeSpent - 1)
}

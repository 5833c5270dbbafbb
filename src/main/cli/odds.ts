import type { Command } from 'commander'

export function addOddsCommand(_program: Command): void {}

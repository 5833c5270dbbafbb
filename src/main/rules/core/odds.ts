/** The chance of exactly 0, 1, … `dice` hits when each die hits with chance `each`. */
export function hitChances(dice: number, each: number): number[] {
  let chances = [1]
  for (let die = 0; die < dice; die++) {
    const before = chances
    chances = [...before, 0].map((chance, hits) => chance * (1 - each) + (before[hits - 1] ?? 0) * each)
  }
  return chances
}

/** The chance of each total of `dice` plain dice, indexed by the total. */
export function totalChances(dice: number): number[] {
  let chances = [1]
  for (let die = 0; die < dice; die++) {
    const next = new Array<number>(chances.length + 6).fill(0)
    chances.forEach((chance, total) => {
      for (let face = 1; face <= 6; face++) next[total + face] = (next[total + face] ?? 0) + chance / 6
    })
    chances = next
  }
  return chances
}

/** Never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%'
  if (chance < 1 && chance >= 0.995) return '>99%'
  return `${Math.round(chance * 100)}%`
}

import AxeBuilder from '@axe-core/playwright'

export async function seriousFaults(page) {
  // Electron cannot open the extra page that axe otherwise uses.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze()
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'

/**
 * Typst gives one tall SVG of all the pages, and indents it. At its top level stand a background and a group for each
 * page, then the definitions that they share. This cuts out the first `limit` groups, each with the glyphs that it uses.
 */
export function svgPages(svg: string, limit: number): string[] {
  const elements = svg.slice(0, svg.lastIndexOf('</svg>')).split(/\n {4}(?=<\w)/)
  const definitions = elements.filter((each) => each.startsWith('<defs')).join('')
  const groups = elements.filter((each) => each.startsWith('<g')).slice(0, limit)
  const backgrounds = elements.filter((each) => each.startsWith('<path'))
  return groups.map((group, index) => {
    const [, height, width] = /v (\S+) h (\S+)/.exec(backgrounds[index] ?? '') ?? []
    const [, top = '0'] = /^<g transform="matrix\(1 0 0 1 0 (\S+)\)"/.exec(group) ?? []
    const used = new Set(group.match(/(?<=href="#)\w+/g))
    const own = definitions.replace(/<symbol id="(\w+)"[^]*?<\/symbol>/g, (symbol, id: string) =>
      used.has(id) ? symbol : '',
    )
    const frame = `viewBox="0 ${top} ${width} ${height}" width="${width}pt" height="${height}pt"`
    return `<svg ${frame} ${NAMESPACES}>${group}${own}</svg>`.replace(/\n\s*/g, '')
  })
}

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'

/**
 * Typst gives one tall SVG of equal pages, and indents it. At its top level stand a background and a group for each
 * page, then the definitions that they share. This cuts out the first `limit` groups, each with the glyphs that it uses.
 */
export function svgPages(svg: string, pageCount: number, limit: number): string[] {
  const [, width = '0', total = '0'] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? []
  const height = Number(total) / pageCount
  const elements = svg.slice(0, svg.lastIndexOf('</svg>')).split(/\n {4}(?=<\w)/)
  const definitions = elements.filter((each) => each.startsWith('<defs')).join('')
  const groups = elements.filter((each) => each.startsWith('<g')).slice(0, limit)
  return groups.map((group, index) => {
    const used = new Set(group.match(/(?<=href="#)\w+/g))
    const own = definitions.replace(/<symbol id="(\w+)"[^]*?<\/symbol>/g, (symbol, id: string) =>
      used.has(id) ? symbol : '',
    )
    const frame = `viewBox="0 ${index * height} ${width} ${height}" width="${width}pt" height="${height}pt"`
    return `<svg ${frame} ${NAMESPACES}>${group}${own}</svg>`.replace(/\n\s*/g, '')
  })
}

/**
 * Typst gives one tall SVG of equal pages, and indents it. At its top level stand a background and a group for each
 * page, then the definitions that they share. This cuts out the first `limit` pages, each with the glyphs that it uses.
 */
export function svgPages(svg: string, pageCount: number, limit: number): string[] {
  const [, width = '0', total = '0'] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? []
  const height = Number(total) / pageCount
  const definitionsAt = svg.search(/\n {4}<defs/)
  const definitions = definitionsAt < 0 ? '' : svg.slice(definitionsAt, svg.lastIndexOf('</svg>'))
  const groups = svg.slice(0, definitionsAt < 0 ? svg.lastIndexOf('</svg>') : definitionsAt).split(/\n {4}(?=<g[ >/])/)
  return groups.slice(1, limit + 1).map((group, index) => {
    const used = new Set(group.match(/(?<=href="#)\w+/g))
    const own = definitions.replace(/<symbol id="(\w+)"[^]*?<\/symbol>/g, (symbol, id: string) =>
      used.has(id) ? symbol : '',
    )
    const frame = `viewBox="0 ${index * height} ${width} ${height}" width="${width}pt" height="${height}pt"`
    const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return `<svg ${frame} ${namespaces}>${group}${own}</svg>`.replace(/\n\s*/g, '')
  })
}

// Draws the nodes of src/shared/markdown.ts.
#import "layout.typ": *

#let HEADING-SIZES = (h1: 1.35em, h2: 1.15em, h3: 1em, h4: 0.92em, h5: 0.92em, h6: 0.92em)

#let markdown(nodes) = for node in nodes {
  if type(node) == str {
    node
    continue
  }
  let (tag, children) = (node.tag, node.children)
  let value = node.at("value", default: none)
  let each(nodes) = nodes.map(child => [#markdown(child.children)])
  if tag == "ul" { list(..each(children)) }
  else if tag == "ol" { enum(start: int(if value == none { 1 } else { value }), ..each(children)) }
  else if tag == "table" {
    let rows = children.map(section => section.children).flatten().map(row => each(row.children))
    set text(font: sans, size: 0.86em)
    set par(justify: false)
    table(
      columns: (1fr,) * rows.first().len(), inset: (left: 0pt, right: 0.8em, y: 0.5em), stroke: (_, _) => (bottom: hairline),
      table.header(..rows.first().map(bold)), ..rows.slice(1).flatten(),
    )
  } else if tag == "img" {
    let words = children.join()
    let drawn = layout(room => align(center, picture(value, room.width, 130mm, alt: words)))
    if value in press.images { block(width: 100%, drawn) } else { words }
  } else {
    let body = [#markdown(children)]
    if tag == "p" { parbreak() + body + parbreak() }
    else if tag == "br" { linebreak() }
    else if tag == "strong" { strong(body) }
    else if tag == "em" { emph(body) }
    else if tag == "s" { strike(body) }
    else if tag == "mark" { highlight(fill: wash, body) }
    else if tag == "comment" { text(style: "italic", body) }
    else if tag == "anchor" { }
    else if tag in ("task", "done") { box(width: 0.75em, height: 0.75em, stroke: 0.6pt, inset: 0.14em, if tag == "done" { rect(width: 100%, height: 100%, fill: black) }) + h(0.4em) }
    else if tag == "code" { text(font: mono, size: 0.85em, body) }
    else if tag == "pre" { block(width: 100%, fill: wash, inset: 0.8em, par(justify: false, text(font: mono, size: 0.8em, body))) }
    else if tag == "hr" { line(length: 100%, stroke: hairline) }
    else if tag == "blockquote" { block(inset: (left: 1em, y: 0.3em), stroke: (left: 1.5pt + faint), emph(body)) }
    else if tag == "a" { body + if children != (value,) { aside(" (" + value + ")") } }
    else if tag in HEADING-SIZES {
      block(above: 1.4em, below: 0.75em, sticky: true, par(justify: false, text(size: HEADING-SIZES.at(tag), strong(body))))
    } else { body }
  }
}

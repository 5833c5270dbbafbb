#import "parts.typ": *

#show: paper.with(size: 7.6pt, margin: (x: 12mm, top: 18mm, bottom: 16mm))

#let PADDING = 4mm

#let card(it) = {
  block(width: 100%, below: 0.8em, inset: (bottom: 0.7em), stroke: (bottom: 0.8pt + accent), grid(
    columns: (1fr, auto), align: bottom,
    stack(spacing: 0.7em, display(size: title-size(it.name, 1.6em), it.name), aside(it.byline)),
    picture(it.portrait, 14mm, 14mm),
  ))
  stat-block(it.statBlock)
  block(above: 1em, tracks(it.monitors, size: 1.45em))
}

// Six to a page. A card with more to say grows instead of clipping it.
#layout(room => grid(
  columns: (0pt, 1fr, 1fr),
  ..doc.content.chunks(2).map(pair => (
    block(height: room.height / 3 - 1pt),
    ..pair.map(card).map(body => grid.cell(
      inset: PADDING, stroke: (paint: faint, thickness: 0.4pt, dash: "dashed"),
      breakable: measure(body, width: room.width / 2 - 2 * PADDING).height > room.height - 2 * PADDING,
      body,
    )),
  )).flatten(),
))

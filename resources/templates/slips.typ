#import "parts.typ": *

#show: paper.with(size: 9pt, margin: (x: 14mm, top: 20mm, bottom: 18mm))

#let MOST-ROWS = 10

#let colour-choice = ("W", "R", "B").map(letter => tick-box(1.35em, mark: letter)).join(h(0.2em))

#let rolls(numbers, colours) = table(
  columns: (1.8em, 1fr) + if colours { (auto, auto) } else { () },
  align: horizon, inset: (left: 0pt, right: 0.5em, y: 0.45em), stroke: (_, _) => (bottom: hairline),
  table.header(..(("", doc.content.asked) + if colours { ("Highest", "Lowest") } else { () }).map(label => text(size: 0.8em, aside(label)))),
  ..numbers.map(number => (aside(str(number)), box(height: 1.35em)) + if colours { (colour-choice,) * 2 } else { () }).flatten(),
)

#for slip in doc.content.slips {
  let colours = doc.content.colours
  let across = if colours { 3 } else { 5 }
  block(spacing: 0pt, together(inset: 5mm, stroke: (paint: faint, thickness: 0.4pt, dash: "dashed"), {
    grid(
      columns: (1fr, auto), gutter: 1em, align: horizon,
      display(size: title-size(slip.name, 1.6em), slip.name), caps(slip.owes, fill: accent),
    )
    par(aside(doc.content.instruction))
    for batch in range(1, slip.count + 1).chunks(across * MOST-ROWS) {
      block(breakable: false, grid(
        columns: (1fr,) * across, gutter: 1.4em,
        ..batch.chunks(calc.ceil(batch.len() / across)).map(numbers => rolls(numbers, colours)),
      ))
    }
  }))
}

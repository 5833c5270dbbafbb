// The parts that src/main/rules/core/paper.ts describes. Sizes are in em, so that a page can scale them.
#import "layout.typ": *

#let part-title(title) = if title != "" {
  block(
    width: 100%, above: 1.2em, below: 0.5em, sticky: true, inset: (bottom: 0.4em), stroke: (bottom: 0.8pt + accent),
    caps(title, fill: accent),
  )
}

#let longest(strings) = calc.max(0, ..strings.map(string => string.clusters().len()))

#let figure-row(figures, size: 1.45em, cell: 5.2em) = layout(room => {
  let widest = longest(figures.map(each => each.value))
  let most = calc.max(1, calc.floor(room.width / (cell * calc.clamp(widest / 6, 1, 3)).to-absolute()))
  let rows = calc.ceil(figures.len() / most)
  grid(
    columns: (1fr,) * calc.ceil(figures.len() / rows), gutter: 0.3em,
    ..figures.map(each => grid.cell(fill: wash, inset: (x: 0.2em, y: 0.5em), align: center + bottom, breakable: false, {
      set par(leading: 0.35em)
      stack(spacing: 0.45em, text(size: 0.78em, aside(each.label)), text(size: size, bold(each.value)))
    })),
  )
})

#let fact-lines(facts) = for fact in facts {
  block(spacing: 0.7em, par(leading: 0.5em, bold(fact.label) + h(0.5em) + fact.value))
}

#let tick-box(size, mark: none, crossed: false) = box(width: size, height: size, stroke: 0.6pt + ink, {
  if mark != none { place(center + horizon, text(size: size * 0.46, aside(mark))) }
  if crossed {
    place(line(start: (0%, 0%), end: (100%, 100%), stroke: 0.9pt))
    place(line(start: (0%, 100%), end: (100%, 0%), stroke: 0.9pt))
  }
})

#let MOST-BOXES = 120

#let track-boxes(track, size) = par(leading: 0.25em, {
  let marks = track.at("marks", default: (:))
  let one(number) = tick-box(size, mark: marks.at(str(number), default: none), crossed: number <= track.filled)
  let fives = range(1, calc.min(track.boxes, MOST-BOXES) + 1).chunks(5)
  fives.map(five => box(five.map(one).join())).join(h(size * 0.25, weak: true))
  if track.boxes > MOST-BOXES { aside(" " + str(track.filled) + " of " + str(track.boxes)) }
  else if track.filled > track.boxes { bold(" +" + str(track.filled - track.boxes)) }
})

#let tracks(list, size: 1.55em) = grid(
  columns: (if longest(list.map(each => each.label)) > 14 { 7.5em } else { auto }, 1fr),
  column-gutter: 0.7em, row-gutter: 0.45em,
  ..list.map(each => (pad(top: size / 2 - 0.35em, text(size: 0.88em, shortened(each.label, 40))), track-boxes(each, size))).flatten(),
)

#let with-remark(cell) = {
  let (first, ..rest) = cell.split("\n")
  if rest.len() == 0 { cell } else { first + " " + h(0.3em) + text(size: 0.85em, aside(rest.join(" "))) }
}

#let data-table(data) = {
  let letters = data.layout.clusters()
  // A column that would fit its text shares the width instead, once that text is long.
  let width((column, letter)) = {
    let length = longest(data.rows.map(row => row.at(column)))
    if letter == "w" or length > 22 { calc.clamp(length, 14, 44) * 1fr } else { auto }
  }
  set par(leading: 0.45em)
  show table.cell: it => if letters.at(it.x) == "r" { text(number-width: "tabular", it) } else { it }
  block(above: 0.3em, table(
    columns: letters.enumerate().map(width),
    align: letters.map(letter => (c: center, r: right).at(letter, default: left)),
    inset: (column, _) => (y: 0.42em, left: if column == 0 or (letters.len() > 5 and letters.dedup() == ("w",)) { 0pt } else if letters.at(column) == "r" { 1.3em } else { 0.9em }, right: 0pt),
    stroke: (_, _) => (bottom: hairline),
    ..if data.header.len() > 0 { (table.header(..data.header.map(label => text(size: 0.82em, fill: faint, bold(label)))),) },
    ..data.rows.flatten().map(with-remark),
  ))
}

#let house-mark = text(fill: accent, "◆")

#let step-list(steps) = grid(
  columns: (1.7em, 1fr), row-gutter: 0.85em,
  ..steps.enumerate(start: 1).map(((number, step)) => (
    text(fill: accent, bold(str(number))),
    par(leading: 0.5em, bold(step.label) + if step.at("house", default: false) { " " + house-mark } + h(0.5em) + step.value),
  )).flatten(),
)

#let part(it) = {
  let (items, draw) = if it.kind == "figures" { (it.figures, figure-row) }
    else if it.kind == "facts" { (it.facts, fact-lines) }
    else if it.kind == "boxes" { (it.tracks, list => tracks(list, size: if it.at("small", default: false) { 1em } else { 1.55em })) }
    else if it.kind == "steps" { (it.steps, step-list) }
    else { (it.rows, _ => data-table(it)) }
  if items.len() > 0 {
    let body = part-title(it.title) + draw(items)
    if it.kind == "figures" { block(above: 1.2em, breakable: false, body) } else { body }
  }
}

#let stat-block(it) = {
  if it.figures.len() > 0 { block(spacing: 0.7em, figure-row(it.figures, size: 1.1em, cell: 2.9em)) }
  fact-lines(it.facts)
}

// Keeps `body` on one page, unless it is too tall for that to be worth a gap.
#let together(body, most: 0.5, ..style) = layout(room => block(
  width: 100%, breakable: measure(body, width: room.width).height > room.height * most, ..style, body,
))

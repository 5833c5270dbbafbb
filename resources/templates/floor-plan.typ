// The page that src/main/documents/plan-page.ts describes. It is all black and white, and `unit` is a metre or yard on paper.
#import "layout.typ": *

#let SMALLEST-CELL = 2.2mm
#let SMALLEST-TOKEN = 5mm
#let LARGEST-TOKEN = 9mm
#let LARGEST-CELL = 25.4mm

// Each kind's name, and the strokes that are laid over each other to draw it.
#let LINES = (
  partial: ("Partial cover", (stroke(paint: ink, thickness: 1.4pt, cap: "round", dash: (0pt, 2.8pt)),)),
  good: ("Good cover", (stroke(paint: ink, thickness: 1.8pt, dash: (4pt, 2pt)),)),
  doorway: ("Open doorway", (stroke(paint: ink, thickness: 0.4pt, dash: (1.5pt, 1.5pt)),)),
  wall: ("Wall", (stroke(paint: ink, thickness: 1.8pt, cap: "square"),)),
  door: ("Door", (stroke(paint: ink, thickness: 3.6pt), stroke(paint: white, thickness: 2pt))),
)

#let segments(list, unit, pen) = if list.len() > 0 {
  place(curve(stroke: pen, ..list.map(((ax, ay, bx, by)) => (
    curve.move((ax * unit, ay * unit)), curve.line((bx * unit, by * unit)),
  )).flatten()))
}

#let squares(it) = (
  range(1, calc.ceil(it.width)).map(x => (x, 0, x, it.height)) + range(1, calc.ceil(it.height)).map(y => (0, y, it.width, y))
)

// The top and the two left sides of each hex. They have flat tops, and one is centred on the corner.
#let hexes(it) = {
  let edge = 1 / calc.sqrt(3)
  for column in range(calc.ceil(it.width / (1.5 * edge)) + 2) {
    for row in range(-1, calc.ceil(it.height) + 1) {
      let (x, y) = (column * 1.5 * edge, row + calc.rem(column, 2) / 2)
      ((x + edge / 2, y - 0.5, x - edge / 2, y - 0.5), (x - edge / 2, y - 0.5, x - edge, y), (x - edge, y, x - edge / 2, y + 0.5))
    }
  }
}

// The party are round and white, the opposition square and black, and whoever is hidden has a broken rim.
#let marker(token, size) = {
  let is-dark = not token.isParty and not token.isHidden
  let radius = if token.isParty { 50% } else if token.facing != none { 32% } else { 15% }
  let rim = stroke(paint: ink, thickness: 1pt, dash: if token.isHidden { (2pt, 1.4pt) })
  let letters = calc.max(1, token.mark.clusters().len())
  box(width: size, height: size, {
    place(box(width: size, height: size, radius: radius, outset: 1.2pt, fill: white))
    place(box(width: size, height: size, radius: radius, stroke: rim, fill: if is-dark { ink } else { white }))
    place(center + horizon, box(width: 2 * size, text(size: size * calc.min(0.5, 1.25 / letters), weight: 600, fill: if is-dark { white } else { ink }, token.mark)))
  })
}

#let pointer(facing, size) = {
  let corner(turn, far) = (far * size * calc.sin(facing * 60deg + turn), -far * size * calc.cos(facing * 60deg + turn))
  place(polygon(fill: ink, stroke: 0.6pt + white, corner(-30deg, 0.55), corner(0deg, 1.02), corner(30deg, 0.55)))
}

// The nearest place to `at` where a marker covers none that is `taken`.
#let free-place(at, taken, size, room) = {
  for ring in range(8) {
    for step in range(calc.max(1, ring * 8)) {
      let turn = 360deg * step / calc.max(1, ring * 8)
      let far = if ring == 0 { 0pt } else { (0.7 + 1.1 * ring) * size }
      let (x, y) = (at.at(0) + far * calc.sin(turn), at.at(1) - far * calc.cos(turn))
      let is-on-plan = ring == 0 or (x >= 0pt and y >= 0pt and x <= room.at(0) and y <= room.at(1))
      if is-on-plan and taken.all(((a, b)) => calc.max(calc.abs(a - x), calc.abs(b - y)) >= 0.95 * size) { return (x, y) }
    }
  }
  at
}

// Where tokens crowd, a marker stands aside, with a line to its true place.
#let tokens(it, unit) = {
  let size = calc.min(LARGEST-TOKEN, calc.max(SMALLEST-TOKEN, 0.72 * unit))
  let spots = it.tokens.map(token => token.at.map(each => each * unit))
  let places = ()
  for at in spots { places.push(free-place(at, places, size, (it.width * unit, it.height * unit))) }
  for (token, (x, y)) in it.tokens.zip(places) {
    if token.facing != none { place(dx: x, dy: y, pointer(token.facing, size)) }
  }
  for (at, shown) in spots.zip(places).filter(((at, shown)) => at != shown) {
    place(line(start: at, end: shown, stroke: 0.6pt + ink))
    place(dx: at.at(0) - 1.6pt, dy: at.at(1) - 1.6pt, circle(radius: 1.6pt, fill: ink, stroke: 0.5pt + white))
  }
  for (token, (x, y)) in it.tokens.zip(places) { place(dx: x - size / 2, dy: y - size / 2, marker(token, size)) }
}

#let drawing(it, unit) = {
  let size = (width: it.width * unit, height: it.height * unit)
  let has-picture = it.picture in press.images
  box(..size, {
    place(box(..size, clip: true, stroke: hairline, {
      if has-picture {
        place(image(read("/images/" + it.picture, encoding: none), ..size, fit: "stretch"))
        // Paler, so that what is drawn over it stands out.
        if it.heading != none { place(rect(..size, fill: white.transparentize(45%))) }
      }
      // A picture has squares of its own.
      if unit >= SMALLEST-CELL and not (has-picture and it.grid == "square") {
        segments(if it.grid == "hex" { hexes(it) } else { squares(it) }, unit, 0.3pt + luma(if has-picture { 90 } else { 170 }))
      }
    }))
    if has-picture { segments(it.lines.values().join(), unit, stroke(paint: white, thickness: 3.4pt, cap: "round")) }
    for (kind, (_, pens)) in LINES { for pen in pens { segments(it.lines.at(kind), unit, pen) } }
    tokens(it, unit)
  })
}

#let scale-bar(it, unit) = {
  let length = (1, 2, 5, 10, 20, 50, 100, 200).rev().find(each => each == 1 or each * unit <= 52mm)
  let parts = calc.min(length, 5)
  let part(index) = box(width: length * unit / parts, height: 4pt, stroke: 0.6pt + ink, fill: if calc.even(index) { ink } else { white })
  box(range(parts).map(part).join() + h(0.5em) + bold(str(length) + " " + it.unit))
}

#let legend(it, unit) = par(leading: 0.8em, {
  scale-bar(it, unit)
  let entry(sample, name) = h(1.6em, weak: true) + box(sample + h(0.5em) + name)
  for (kind, (name, pens)) in LINES.pairs().rev() {
    if it.lines.at(kind).len() == 0 { continue }
    entry(box(width: 7mm, height: 0.7em, for pen in pens { place(horizon, line(length: 100%, stroke: pen)) }), name)
  }
  if it.tokens.any(token => token.facing != none) { entry(box(polygon(fill: ink, (0pt, 6pt), (4pt, 0pt), (8pt, 6pt))), "Facing") }
})

#let key(it, across) = {
  if it.tokens.len() > 0 {
    block(above: 1em, grid(
      columns: (SMALLEST-TOKEN, 1fr) * across, column-gutter: 0.6em, row-gutter: 0.6em, align: horizon,
      ..it.tokens.map(token => (
        marker(token, SMALLEST-TOKEN), shortened(token.name, 40) + if token.isHidden { aside(" (hidden)") },
      )).flatten(),
    ))
  }
  if it.unplaced.len() > 0 {
    block(above: 1em, bold("Not placed ") + it.unplaced.map(name => shortened(name, 40)).join(", "))
  }
}

#let plan-page(it) = {
  let is-wide = it.width > 1.2 * it.height
  let setup = if it.heading == none { (header: none, footer: none, margin: 12mm) } else { (margin: (x: 14mm, top: 20mm, bottom: 18mm)) }
  page(flipped: is-wide, ..setup, layout(room => {
    let head = if it.heading != none {
      heading(level: 2, shortened(it.heading.text, 60) + h(0.7em) + text(size: 0.75em, aside(shortened(it.heading.aside, 90))))
    }
    let foot(unit) = block(width: 100%, above: 4mm, text(size: 8.5pt, legend(it, unit) + key(it, if is-wide { 6 } else { 4 })))
    let widest = calc.min(LARGEST-CELL, room.width / it.width)
    // A very long key goes on to the next page, and leaves the plan its share of this one.
    let left = calc.max(0.55 * room.height, room.height - measure(head + foot(widest), width: room.width).height - 9mm)
    let unit = calc.min(widest, left / it.height)
    head
    block(width: 100%, above: 4mm, breakable: false, align(center, box(align(start, drawing(it, unit)))))
    foot(unit)
  }))
}

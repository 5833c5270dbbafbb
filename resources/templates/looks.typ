// Each game's look. The ornament is all thin line, so that it costs little ink and survives a grey printer.

#let trace(paint, ..points) = place(curve(stroke: 0.6pt + paint, curve.move(points.pos().first()), ..points.pos().slice(1).map(curve.line)))
#let dot(x, y, radius, ..style) = place(dx: x - radius, dy: y - radius, circle(radius: radius, ..style))
#let corners(count, x, y, radius, turn: 0deg) = range(count).map(at => {
  let angle = turn + at * 360deg / count
  (x + radius * calc.sin(angle), y - radius * calc.cos(angle))
})

// Shadowrun 3: a terminal's type, and the tracks of a circuit board.
#let circuit = {
  let paint = rgb("#17603a")
  let outline(size) = {
    let cut = size * 0.18
    ((0pt, 0pt), (size - cut, 0pt), (size, cut), (size, size), (cut, size), (0pt, size - cut))
  }
  (
    accent: paint, wash: rgb("#eef4ef"), display: (font: "DejaVu Sans Mono", weight: 700, tracking: -0.03em), scale: 0.92,
    outline: outline,
    bullet: box(width: 0.55em, height: 0.55em, fill: paint),
    rule: box(width: 100%, height: 4pt, {
      place(dy: 4pt, line(length: 100% - 42pt, stroke: 0.6pt + paint))
      place(right, box(width: 42pt, { trace(paint, (0pt, 4pt), (4pt, 0pt), (38pt, 0pt)); dot(40pt, 0pt, 1.8pt, stroke: 0.6pt + paint) }))
    }),
    emblem: size => {
      let u = size / 20
      place(dx: 7 * u, dy: 7 * u, rect(width: 6 * u, height: 6 * u, stroke: 1pt + paint))
      place(dx: 8.5 * u, dy: 8.5 * u, polygon(stroke: 0.5pt + paint, ..outline(3 * u)))
      for quarter in range(4) {
        place(rotate(quarter * 90deg, box(width: size, height: size, for (from, bend, to, end) in ((8, 5.5, 5, 1), (9.3, 4, 8, 0.6), (10.7, 3, 10.7, 2.4), (12, 6, 14.5, 2)) {
          trace(paint, (from * u, 7 * u), (from * u, bend * u), (to * u, (bend - calc.abs(to - from)) * u), (to * u, (end + 0.45) * u))
          dot(to * u, end * u, 0.45 * u, stroke: 0.6pt + paint)
        })))
      }
    },
    backdrop: (size, seed) => for row in range(4) {
      let (y, reach) = ((0.12, 0.2, 0.8, 0.88).at(row) * size, (0.22 + calc.rem(calc.quo(seed, row * 3 + 1), 5) * 0.09) * size)
      let (from, to) = if row < 2 { (0pt, reach) } else { (size, size - reach) }
      trace(paint, (from, y), (to, y))
      dot(to, y, size * 0.022, fill: white, stroke: 0.6pt + paint)
    },
  )
}

// Shadowrun 4: the clean overlays of augmented reality, and a mesh of nodes.
#let mesh = {
  let paint = rgb("#0b5a80")
  let hexagon(x, y, radius, ..style) = place(polygon(..style, ..corners(6, x, y, radius)))
  (
    accent: paint, wash: rgb("#edf3f7"), display: (font: "Inter", weight: 600, tracking: -0.015em), scale: 1,
    outline: size => corners(6, size / 2, size / 2, size * 0.54),
    bullet: box(width: 0.6em, height: 0.6em, hexagon(0.3em, 0.3em, 0.36em, fill: paint)),
    rule: box(width: 100%, height: 4pt, {
      place(dy: 4pt, line(length: 100% - 27pt, stroke: 0.5pt + paint))
      place(dy: 4pt, line(length: 26pt, stroke: 2pt + paint))
      place(right, box(width: 24pt, for at in range(3) { hexagon(4pt + at * 8.5pt, 4pt, 3pt, stroke: 0.5pt + paint) }))
    }),
    emblem: size => {
      let (mid, u) = (size / 2, size / 20)
      for (at, (x, y)) in corners(6, mid, mid, 6.6 * u, turn: 30deg).enumerate() {
        trace(paint, (mid, mid), (x, y))
        hexagon(x, y, 3.3 * u, stroke: (paint: paint, thickness: 0.5pt, dash: if calc.odd(at) { "dotted" }))
        dot(x, y, 0.55 * u, fill: if calc.odd(at) { white } else { paint }, stroke: 0.6pt + paint)
      }
      hexagon(mid, mid, 3.3 * u, fill: white, stroke: 1.2pt + paint)
      hexagon(mid, mid, 1.7 * u, stroke: 0.5pt + paint)
    },
    backdrop: (size, seed) => {
      let ring = corners(6, size / 2, size / 2, size * 0.44)
      let start = calc.rem(seed, 6)
      let lit = (ring + ring).slice(start, start + 5)
      trace(paint, ..lit)
      for (x, y) in (lit.first(), lit.last()) { dot(x, y, size * 0.025, fill: paint) }
    },
  )
}

// GURPS: a bound book's serifs and double rules, and its three dice.
#let folio = {
  let paint = rgb("#7a2420")
  let lozenge(x, y, radius) = place(polygon(fill: paint, ..corners(4, x, y, radius)))
  let die(size, pips) = box(width: size, height: size, radius: size * 0.16, fill: white, stroke: 0.8pt + paint, for (x, y) in pips {
    dot(size * (0.5 + 0.25 * x), size * (0.5 + 0.25 * y), size * 0.075, fill: paint)
  })
  (
    accent: paint, wash: rgb("#f6f1ea"), display: (font: "Libertinus Serif", weight: 600, tracking: 0.01em), scale: 1.18,
    outline: size => corners(48, size / 2, size / 2, size / 2),
    bullet: box(width: 0.6em, height: 0.6em, lozenge(0.3em, 0.3em, 0.38em)),
    rule: box(width: 100%, height: 4pt, {
      place(dy: 2pt, line(length: 100%, stroke: 0.9pt + paint))
      place(dy: 4pt, line(length: 100%, stroke: 0.3pt + paint))
    }),
    emblem: size => {
      let (mid, u) = (size / 2, size / 20)
      dot(mid, mid, 9.9 * u, stroke: 0.9pt + paint)
      dot(mid, mid, 8.5 * u, stroke: 0.3pt + paint)
      for (x, y) in corners(24, mid, mid, 9.2 * u) { lozenge(x, y, 0.3 * u) }
      let faces = (((0, 0),), ((-1, 1), (1, -1)), ((-1, 1), (0, 0), (1, -1)))
      for ((x, y), pips, turn) in corners(3, mid, mid, 4.2 * u).zip(faces, (12deg, -14deg, 24deg)) {
        place(dx: x - 2.6 * u, dy: y - 2.6 * u, rotate(turn, die(5.2 * u, pips)))
      }
    },
    backdrop: (size, seed) => {
      dot(size / 2, size / 2, size * 0.38, stroke: 0.3pt + paint)
      for (x, y) in corners(4 + 2 * calc.rem(seed, 5), size / 2, size / 2, size * 0.44) { lozenge(x, y, size * 0.028) }
    },
  )
}

#let looks = (sr3: circuit, sr4: mesh, gurps: folio)

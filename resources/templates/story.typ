// The blocks of a session's report: the party, the story and the ledger.
#import "parts.typ": *

#let party(it) = context {
  let across = calc.ceil(it.members.len() / calc.ceil(it.members.len() / 7))
  let size = if across > 5 { 5.6em.to-absolute() } else { 6.2em.to-absolute() }
  block(above: 1.4em, below: 1.4em, width: 100%, align(center, grid(
    columns: (calc.min(100% / across, 25%),) * across, row-gutter: 1.2em, inset: (x: 0.3em),
    ..it.members.map(each => block(breakable: false, {
      set par(leading: 0.4em)
      likeness(each.name, each.portrait, size)
      block(above: 1em, display(size: if longest((each.name,)) > 18 { 0.85em } else { 1.05em }, shortened(each.name, 60)))
      if each.player != none { block(above: 0.6em, text(size: 0.85em, aside(shortened(each.player, 40)))) }
    })),
  )))
}

#let secret-mark(words) = box(stroke: 0.5pt + ink, inset: (x: 2pt), outset: (y: 2pt), text(font: sans, size: 6pt, weight: 600, fill: ink, words))

// The party's names stand out, so that each player finds their own deeds.
#let any-of(names) = regex("\\b{start-half}(" + names.sorted(key: name => -name.len()).map(name => name.codepoints().map(letter => "\\x{" + str(letter.to-unicode(), base: 16) + "}").join()).join("|") + ")\\b{end-half}")

#let sentence(line, party: none) = {
  set par(leading: 0.5em)
  if line.isSecret { secret-mark("GM") + h(0.45em) }
  text(font: serif, size: 1.15em, if party == none { line.text } else { show party: bold; line.text })
  if line.detail != "" { h(0.3em) + " " + text(size: 0.8em, aside(line.detail.split(" · ").map(box).join(" · "))) }
}

#let marks(line) = par(leading: 0.45em, line.marks.map(mark => caps(mark, fill: accent)).join(linebreak()))

#let story(it) = grid(
  columns: (1.3em, 1fr, auto), inset: (y: 0.4em),
  ..it.lines.map(line => (text(size: 0.75em, pad(top: 0.25em, look.bullet)), sentence(line), align(right, pad(left: 1em, marks(line)))).map(grid.cell.with(breakable: false))).flatten(),
)

#let roster(fighters) = {
  set text(size: 0.85em)
  set par(leading: 0.4em)
  let sides = (("The party", true), ("The opposition", false)).map(((label, is-party)) => (label, fighters.filter(each => each.isParty == is-party))).filter(((_, side)) => side.len() > 0)
  let fate(each) = (
    each.name + if each.isHidden { " " + secret-mark("HIDDEN") },
    if each.isDown { text(fill: accent, bold("× " + each.condition)) } else { aside(each.condition) },
  )
  let listed(side) = grid(columns: (1fr, auto), align: (left, right), inset: (x, _) => (y: 0.3em, left: x * 0.6em), stroke: (top: hairline), ..side.map(fate).flatten())
  // A crowd takes two columns.
  let split(side) = if side.len() > 12 { side.chunks(calc.ceil(side.len() / 2)) } else { (side,) }
  let parts = sides.map(((_, side)) => split(side))
  block(above: 0.7em, together(fill: wash, inset: 1em, grid(
    columns: (1fr,) * calc.max(2, parts.map(array.len).sum()), column-gutter: 3em, row-gutter: 0.5em,
    ..sides.zip(parts).map((((label, _), own)) => grid.cell(y: 0, colspan: own.len(), caps(label, fill: accent))),
    ..parts.join().map(part => grid.cell(y: 1, listed(part))),
  )))
}

// A line runs down the turns, with a bead on it for each turning point.
#let fight(it) = block(breakable: it.lines.len() > 6, above: 1.5em, {
  heading(level: 3, it.name + h(0.7em) + text(font: sans, size: 0.75em, tracking: 0pt, aside(it.byline)))
  let names = it.roster.filter(each => each.isParty and each.name != "").map(each => each.name)
  let party = if names.len() > 0 { any-of(names) }
  let rows = it.lines.enumerate().map(((at, line)) => {
    let is-new = line.turn != none and (at == 0 or it.lines.at(at - 1).turn != line.turn)
    let cell = grid.cell.with(breakable: false, stroke: (top: if is-new and at > 0 { hairline }))
    (
      cell(if is-new { text(size: 0.85em, aside(upper(it.turnName.first()) + it.turnName.slice(1) + " ") + bold(str(line.turn))) }),
      cell(align: right, inset: (right: 1em), marks(line)),
      cell(inset: (left: 1.1em), { if line.marks.len() > 0 { place(dx: -1.4em, dy: 0.05em, look.bullet) }; sentence(line, party: party) }),
    )
  })
  grid(columns: (5em, 7.2em, 1fr), inset: (y: 0.5em), grid.vline(x: 2, stroke: 0.5pt + accent), ..rows.flatten())
  if it.roster.len() > 0 { roster(it.roster) }
})

#let account(it, currencies) = {
  set text(size: 0.88em)
  set par(leading: 0.4em)
  let figures(cells) = cells.map(cell => text(number-width: "tabular", cell))
  table(
    columns: (1fr,) + (auto,) * currencies.len(), align: (left,) + (right,) * currencies.len(),
    inset: (column, _) => (y: 0.42em, left: if column == 0 { 0pt } else { 1em }, right: 0pt), stroke: none,
    table.header(
      display(size: 1.1em, it.name), ..currencies.map(label => table.cell(align: right + bottom, text(size: 0.85em, aside(label)))),
      table.hline(stroke: 0.6pt + accent),
    ),
    aside("Brought forward"), ..figures(it.opening).map(aside),
    ..it.lines.map(((reason, ..amounts)) => (with-remark(reason), ..figures(amounts))).flatten(),
    table.hline(stroke: 0.6pt + ink),
    bold("Balance") + if it.note != "" { h(0.6em) + text(size: 0.85em, aside(it.note)) }, ..figures(it.closing).map(bold),
    table.hline(stroke: hairline),
  )
}

// Two abreast. A short ledger is whole on its page, and so is each short account of a long one.
#let accounts(it) = block(below: 1.5em, together(most: 0.4, for pair in it.accounts.chunks(2) {
  block(below: 1.5em, together(most: 0.4, grid(
    columns: (1fr, 1fr), column-gutter: 2.2em, ..pair.map(each => account(each, it.currencies)),
  )))
}))

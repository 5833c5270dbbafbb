// The blocks that src/main/documents/printable.ts describes.
#import "floor-plan.typ": plan-page
#import "markdown.typ": markdown
#import "parts.typ": *
#import "story.typ": accounts, fight, party, story

#let prose(body) = {
  set text(font: serif, size: 1.2em)
  set par(leading: 0.55em, spacing: 1.1em)
  body
}

#let title(it, size: 23pt) = {
  let words = {
    if "kicker" in it { block(below: 0.9em, caps(it.kicker, fill: accent)) }
    chapter-title(it.text, size)
    if it.byline != "" { block(above: 1.15em, aside(it.byline)) }
  }
  let badge = if "portrait" in it { likeness(it.text, it.portrait, if it.portrait == none { size * 2.2 } else { size * 3 }) } else { emblem(22mm) }
  block(below: size / 2, grid(columns: (1fr, auto), gutter: 1.5em, align: horizon, words, badge))
}

#let contents = {
  show outline.entry: set block(above: 0.9em)
  set outline.entry(fill: repeat(gap: 0.25em, aside(".")))
  outline(title: none, depth: 1)
}

// A few chapters are listed on the cover, and more get a page of their own.
#let cover(it) = {
  let is-short = doc.content.filter(each => each.kind == "title").len() <= 6
  page(header: align(right, gm-mark), footer: none, {
    set align(center)
    align(left, look.rule)
    v(1fr)
    emblem(72mm)
    block(above: 18mm, text(size: 14pt, caps(it.kicker, fill: accent)))
    block(spacing: 22pt, display(size: title-size(it.text, 34pt), par(leading: 0.45em, it.text)))
    text(size: 11pt, aside(it.byline))
    if is-short { block(above: 14mm, width: 70%, align(left, contents)) }
    v(1.5fr)
    align(left, look.rule)
  })
  if not is-short { block(below: 1.5em, display(size: 1.6em, "Contents")) + contents }
}

#let profile(it) = block(above: 1.1em, together(most: 0.6, stroke: hairline, inset: 0.9em, {
  set text(size: 0.92em)
  block(below: 0.8em, sticky: true, display(size: 1.2em, it.name) + h(0.7em) + aside(it.byline))
  stat-block(it.statBlock)
  let (is-group, asks) = (it.bodies.len() > 1, it.asksInitiative)
  // Short monitors stand side by side.
  let monitors(list) = if list.any(each => each.boxes > 15) { tracks(list, size: 1.2em) } else {
    grid(columns: (1fr, 1fr), column-gutter: 0.6em, row-gutter: 0.45em, ..list.map(each => tracks((each,), size: 1.2em)))
  }
  block(above: 0.9em, grid(
    columns: (if is-group { 2em } else { 0em }, 1fr, auto), inset: (y: 0.5em), stroke: (top: hairline),
    ..it.bodies.map(each => (
      if is-group { pad(top: 0.25em, bold((each.name.find(regex("\\d+$")), "1").find(number => number != none))) },
      monitors(each.monitors),
      if asks { aside("Initiative ") + box(width: 2.2em, height: 1em, stroke: (bottom: 0.6pt)) },
    ).map(grid.cell.with(breakable: false))).flatten(),
  ))
}))

#let rule(it) = block(above: 1.5em, together({
  heading(level: 3, it.name)
  set par(spacing: 0.75em)
  prose(par(it.description))
  if it.settings.len() > 0 { block(width: 100%, fill: wash, inset: 0.7em, spacing: 0.8em, text(size: 0.92em, fact-lines(it.settings))) }
  if it.rulings.len() > 0 { text(size: 0.92em, list(spacing: 0.65em, ..it.rulings)) }
}))

#let journal(it) = {
  set text(size: 0.9em)
  set par(leading: 0.5em)
  grid(
    columns: (if it.entries.len() > 99 { 3em } else { 2em }, 1fr), inset: (y: 0.45em), stroke: (bottom: hairline),
    ..it.entries.enumerate(start: 1).map(((number, entry)) => (
      aside(str(number)),
      grid.cell(breakable: entry.details.len() > 8, entry.text + if entry.details.len() > 0 { linebreak() + text(size: 0.9em, aside(entry.details.join("  ·  "))) }),
    )).flatten(),
  )
}

#let tick-list(it) = grid(
  columns: (1fr,) * it.across, inset: (y: 0.45em), stroke: (bottom: hairline), align: horizon,
  ..it.items.enumerate(start: 1).map(((number, item)) => grid(
    columns: (1.5em, 2em, 1fr), tick-box(1em), text(size: 0.8em, aside(str(number))), bold(item.label) + h(0.5em) + text(size: 0.8em, item.value),
  )),
)

#let blocks(items) = for it in items {
  if it.kind == "title" { pagebreak(weak: true); title(it) }
  else if it.kind == "annex" { block(above: 2.6em, together({ set heading(outlined: false, bookmarked: true); title(it, size: 15pt) } + blocks(it.content), most: 0.95)) }
  else if it.kind == "cover" { cover(it) }
  else if it.kind == "heading" { heading(level: it.level, it.text + if "aside" in it { h(0.7em) + text(font: sans, size: 0.75em, tracking: 0pt, aside(it.aside)) }) }
  else if it.kind == "text" { prose(for line in it.lines { par(line) }) }
  else if it.kind == "markdown" { prose(markdown(it.nodes)) }
  else if it.kind == "remark" { par(aside(it.text)) }
  else if it.kind == "party" { party(it) }
  else if it.kind == "story" { story(it) }
  else if it.kind == "fight" { fight(it) }
  else if it.kind == "accounts" { accounts(it) }
  else if it.kind == "columns" { block(above: 1.4em, grid(columns: it.widths.map(each => each * 1fr), gutter: 2em, ..it.columns.map(blocks))) }
  else if it.kind == "profile" { profile(it) }
  else if it.kind == "rule" { rule(it) }
  else if it.kind == "journal" { journal(it) }
  else if it.kind == "plan" { plan-page(it) }
  else if it.kind == "ticks" { tick-list(it) }
  else { part(it) }
}

// The blocks, divided before each title.
#let chapters(items) = {
  let starts = items.enumerate().filter(((at, it)) => at == 0 or it.kind == "title").map(array.first)
  starts.zip(starts.slice(1) + (items.len(),)).map(((start, end)) => items.slice(start, end))
}

// A chapter that would spill a little onto another page is set in the first of the smaller `sizes` that saves the page.
// `aims` are the chapter, and then any shorter part of it that is worth fitting.
#let fitted(aims, sizes, margin) = pagebreak(weak: true) + context {
  let body(items, size) = {
    set text(size: size)
    title(items.first())
    show heading.where(level: 2).or(heading.where(level: 3)): set text(size: size * look.scale)
    blocks(items.slice(1))
  }
  let pages(items, size) = measure(body(items, size), width: page.width - 2 * margin.x).height / (page.height - margin.top - margin.bottom)
  // Each page break wastes a few lines.
  let fits(items, size, count) = pages(items, size) <= count - 0.005 - 0.06 * (count - 1)
  let chosen = none
  for items in aims {
    let needed = pages(items, sizes.first())
    let count = calc.max(1, calc.ceil(needed - 0.3))
    if needed > count - 0.1 { chosen = sizes.find(size => fits(items, size, count)) }
    if chosen != none { break }
  }
  body(aims.first(), if chosen == none { sizes.first() } else { chosen })
}

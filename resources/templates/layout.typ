// The look that every document shares. Users' text arrives as strings, which Typst never reads as markup.
#import "looks.typ": looks

#let doc = json(bytes(sys.inputs.data))
#let press = json(bytes(sys.inputs.press))

#let ink = rgb("#15181f")
#let faint = rgb("#4f5664")
#let look = looks.at(doc.at("look", default: "sr4"))
#let accent = look.accent
#let wash = look.wash
#let hairline = 0.4pt + rgb("#b4b8c0")
#let sans = "Inter"
#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"

#let shortened(string, limit) = {
  let letters = string.clusters()
  if letters.len() > limit { letters.slice(0, limit).join() + "…" } else { string }
}

#let aside(body) = text(fill: faint, weight: 400, body)
#let caps(body, fill: faint) = text(font: sans, size: 0.78em, weight: 600, tracking: 0.05em, fill: fill, upper(body))
#let bold(body) = text(weight: 600, body)
#let display(size: 1em, body) = text(..look.display, size: size * look.scale, body)
#let emblem(size) = box(width: size, height: size, align(top + left, (look.emblem)(size)))

// A long title gets smaller type instead of half the page.
#let title-size(string, size) = {
  let length = string.clusters().len()
  size * if length > 90 { 0.6 } else if length > 40 { 0.74 } else if length > 28 { 0.85 } else { 1 }
}

// A stored image, as large as fits. One that could not be read gives `instead`.
#let picture(hash, width, height, alt: none, instead: none) = if hash not in press.images { instead } else {
  let source = read("/images/" + hash, encoding: none)
  context {
    let natural = measure(image(source))
    image(source, alt: alt, width: calc.min(width, natural.width, height * (natural.width / natural.height)))
  }
}

// A portrait in the game's frame. Without one, the initials stand in, on a pattern that follows from the name.
#let likeness(name, hash, size) = box(width: size, height: size, {
  set align(top + left)
  let outline = (look.outline)(size)
  if hash in press.images {
    place(image(read("/images/" + hash, encoding: none), width: size, height: size, fit: "cover", alt: name))
    // White over the corners, since a picture can be clipped only to a rectangle.
    let ring(points) = (curve.move(points.first()), ..points.slice(1).map(curve.line), curve.close(mode: "straight"))
    let (near, far) = (-size * 0.05, size * 1.05)
    place(curve(fill: white, fill-rule: "even-odd", ..ring(((near, near), (far, near), (far, far), (near, far))), ..ring(outline)))
  } else {
    let initials = name.matches(regex("(\\p{L})[\\p{L}\\p{M}’']*")).map(word => upper(word.captures.first()))
    place(polygon(fill: wash, ..outline))
    (look.backdrop)(size, array(bytes(name)).sum(default: 0))
    place(center + horizon, display(size: size * 0.28, text(fill: accent, initials.slice(0, calc.min(2, initials.len())).join())))
  }
  place(polygon(stroke: 0.9pt + accent, ..outline))
})

#let gm-mark = if doc.gmOnly {
  box(fill: ink, inset: (x: 4pt), outset: (y: 2.6pt), text(fill: white, weight: 600, size: 7pt, "GM ONLY"))
}

#let running-head = context {
  set text(font: sans, size: 7.5pt, fill: faint)
  let chapters = query(heading.where(level: 1, outlined: true)).filter(it => it.location().page() <= here().page())
  let chapter = chapters.at(-1, default: none)
  shortened(doc.campaign, 40)
  h(1fr)
  if chapter != none and chapter.location().page() < here().page() { shortened(chapter.body.at("text", default: ""), 40) }
  if doc.gmOnly { h(8pt) + gm-mark }
}

#let running-foot = context {
  set text(font: sans, size: 7.5pt, fill: faint)
  shortened(doc.title, 60)
  h(1fr)
  counter(page).display("1 / 1", both: true)
}

#let paper(size: 9.5pt, margin: (x: 20mm, top: 24mm, bottom: 22mm), flipped: false, body) = {
  set document(title: doc.title, date: none)
  // Inter's contextual alternates would turn a typed "->" into an arrow.
  set text(font: sans, size: size, fill: ink, lang: "en", region: "gb", features: (calt: 0))
  set par(leading: 0.6em, spacing: 0.95em)
  set page(paper: press.paper, flipped: flipped, margin: margin, header: running-head, footer: running-foot)
  set list(marker: text(fill: accent, "•"))
  // Lets a very long word wrap instead of running off the page. Joined scripts are left whole.
  show regex("[!-,.-\\x{52F}]{20,}"): word => word.text.clusters().chunks(4).map(array.join).map(box).join(h(0pt))
  show heading: set text(..look.display, size: size * look.scale)
  show heading.where(level: 1): it => it.body
  show heading.where(level: 2): it => block(
    width: 100%, above: 1.6em, below: 0.8em, sticky: true, breakable: false,
    stack(spacing: 2.5pt, text(size: 1.35em, fill: accent, it.body), look.rule),
  )
  show heading.where(level: 3): it => block(above: 1.5em, below: 0.7em, sticky: true, text(size: 1.1em, it.body))
  body
}

// Starts a chapter, which the bookmarks and running heads name.
#let chapter-title(title, size) = {
  show heading: set text(size: title-size(title, size) * look.scale)
  show heading: set par(leading: 0.4em)
  block(spacing: 0.9em, heading(level: 1, title))
}

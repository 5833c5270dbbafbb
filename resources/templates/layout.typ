// The look that every document shares. Users' text arrives as strings, which Typst never reads as markup.

#let ink = rgb("#1b1f27")
#let faint = rgb("#5b6372")
#let accent = rgb("#8a5a00")
#let hairline = 0.4pt + rgb("#c5c9d1")

// Lets a very long unbroken word wrap instead of running off the page.
#let breakable(word) = word.text.clusters().chunks(12).map(array.join).map(box).join(h(0pt))

#let shortened(string, limit) = {
  let letters = string.clusters()
  if letters.len() > limit { letters.slice(0, limit).join() + "…" } else { string }
}

#let paper(title: "", running: "", mark: none, body) = {
  set document(title: title)
  set text(font: "Inter", size: 9.5pt, fill: ink, lang: "en")
  set par(leading: 0.62em)
  set page(
    paper: "a4",
    margin: (x: 20mm, top: 24mm, bottom: 22mm),
    header: text(size: 8pt, fill: faint)[#shortened(running, 60) #h(1fr) #if mark != none { text(weight: 600, mark) }],
    footer: context text(size: 8pt, fill: faint)[#shortened(title, 60) #h(1fr) #counter(page).display("1 / 1", both: true)],
  )
  show regex("\\S{28,}"): breakable
  show heading.where(level: 1): set text(size: 21pt, weight: 600)
  show heading.where(level: 2): it => block(
    width: 100%, above: 20pt, below: 9pt, sticky: true, inset: (bottom: 5pt), stroke: (bottom: 0.8pt + accent),
    text(size: 12pt, weight: 600, it.body),
  )
  show heading.where(level: 3): set text(size: 10.5pt, weight: 600)
  body
}

#let aside(string) = text(fill: faint, string)

#let paragraphs(string) = for line in string.split("\n") { if line.trim() != "" { par(line) } }

#let data-table(data) = table(
  columns: range(data.header.len()).map(column => if column < data.numbersFrom { 1fr } else { auto }),
  align: (column, _) => if column < data.numbersFrom { left } else { right },
  inset: (column, _) => (y: 4.5pt, left: if column == 0 { 0pt } else { 14pt }, right: 0pt),
  stroke: (_, _) => (bottom: hairline),
  table.header(..data.header.map(label => text(size: 8pt, weight: 600, fill: faint, label))),
  ..data.rows.map(row => row.enumerate().map(((column, cell)) => {
    if column < data.numbersFrom { cell } else { text(number-width: "tabular", cell) }
  })).flatten(),
)

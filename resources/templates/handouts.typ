// A handout is a prop from the game's world, so its pages do not name the campaign.
#import "layout.typ": *
#import "markdown.typ": markdown

#show: paper.with(size: 10.5pt)
#set par(spacing: 1.3em)
#show heading: set text(font: sans, weight: 600, tracking: 0pt)

#let plain(it) = {
  if it.source != "" { block(below: 1em, caps(it.source, fill: accent)) }
  chapter-title(it.title, 24pt)
  block(above: 1.2em, below: 1.6em, line(length: 100%, stroke: 0.8pt + accent))
  markdown(it.body)
}

#let memo(it) = {
  block(width: 100%, fill: ink, inset: 5mm, grid(
    columns: (1fr, auto), gutter: 1em, align: horizon,
    text(fill: white, size: title-size(it.source, 15pt), bold(it.source)),
    text(fill: white, size: 9pt, tracking: 0.25em, "MEMORANDUM"),
  ))
  block(width: 100%, below: 2em, inset: (y: 1em), stroke: (bottom: 1.5pt + ink), grid(
    columns: (22mm, 1fr), align: horizon, caps("Subject"), chapter-title(it.title, 14pt),
  ))
  markdown(it.body)
}

#let newsfeed(it) = {
  block(width: 100%, inset: (y: 0.8em), stroke: (top: 4pt + ink, bottom: 0.6pt + ink), {
    text(size: 15pt, caps(fill: ink, "● " + if it.source == "" { "Newsfeed" } else { it.source }))
  })
  block(above: 1.6em, below: 1.8em, chapter-title(it.title, 32pt))
  set text(font: serif, size: 11pt, hyphenate: true)
  set par(justify: true)
  let story = markdown(it.body)
  // Columns fill one after the other, so a short story stays in one.
  layout(room => {
    let is-long = measure(story, width: room.width / 2).height > room.height
    if is-long { columns(2, gutter: 7mm, story) } else { text(size: 12.5pt, story) }
  })
}

#let letter(it) = pad(x: 10mm, {
  set text(font: serif, size: 13pt)
  show heading: set text(font: serif, style: "italic", weight: 400)
  v(8mm)
  if it.source != "" { align(center, text(size: title-size(it.source, 18pt), tracking: 0.06em, smallcaps(it.source))) }
  align(center, line(length: 30%, stroke: 0.5pt + ink))
  block(above: 14mm, below: 8mm, chapter-title(it.title, 17pt))
  markdown(it.body)
})

// Shown on every page of a handout but its first.
#let turned(body) = context if query(heading).all(it => it.location().page() != here().page()) { text(size: 8pt, aside(body)) }

#for it in doc.content {
  page(
    header: turned(shortened(it.title, 60)),
    footer: align(center, turned(context counter(page).display())),
    counter(page).update(1) + (plain: plain, memo: memo, newsfeed: newsfeed, letter: letter).at(it.look)(it),
  )
}

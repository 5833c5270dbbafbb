#import "parts.typ": *

#show: paper.with(flipped: true, margin: (x: 13mm, top: 17mm, bottom: 15mm))

#let legend = if "\"house\":true" in sys.inputs.data or "◆" in sys.inputs.data {
  text(size: 8pt, house-mark + aside(" changed or added by this table’s house rules"))
}

#let sheet(size) = {
  grid(
    columns: (1fr, auto), align: bottom,
    chapter-title(doc.title, 17pt), legend,
  )
  set text(size: size)
  v(8pt)
  grid(columns: (1fr,) * doc.content.len(), gutter: 2em, ..doc.content.map(parts => parts.map(part).join()))
}

// The largest type that keeps it to one page.
#layout(room => {
  let sizes = (11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt, 6.5pt)
  let fitting = sizes.find(size => measure(sheet(size), width: room.width).height <= room.height)
  sheet(if fitting == none { sizes.last() } else { fitting })
})

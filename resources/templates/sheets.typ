#import "blocks.typ": *

#let SIZE = 8.5pt
#let MARGIN = (x: 15mm, top: 17mm, bottom: 15mm)

#show: paper.with(size: SIZE, margin: MARGIN)
#show heading.where(level: 2): it => { set text(size: SIZE); part-title(it.body) }

// A sheet that would spill a few lines onto another page is set a little smaller instead.
#let fitted(heading, rest) = context {
  let body(size) = { set text(size: size); title(heading); blocks(rest) }
  let pages(size) = measure(body(size), width: page.width - 2 * MARGIN.x).height / (page.height - MARGIN.top - MARGIN.bottom - 4mm)
  let is-long = rest.any(it => it.at("rows", default: ()).len() > 100)
  let needed = if is-long { 0 } else { pages(SIZE) }
  let smaller = if needed > 1 and calc.fract(needed) < 0.3 { (8pt, 7.5pt).find(size => pages(size) <= calc.floor(needed)) }
  body(if smaller == none { SIZE } else { smaller })
}

#let starts = doc.content.enumerate().filter(((_, it)) => it.kind == "title").map(array.first)
#for (start, end) in starts.zip(starts.slice(1) + (doc.content.len(),)) {
  let rest = doc.content.slice(start + 1, end)
  pagebreak(weak: true)
  fitted(doc.content.at(start), rest.filter(it => it.kind != "annex"))
  blocks(rest.filter(it => it.kind == "annex"))
}

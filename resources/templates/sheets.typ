#import "blocks.typ": *

#let SIZE = 8.5pt
#let MARGIN = (x: 15mm, top: 17mm, bottom: 15mm)

#show: paper.with(size: SIZE, margin: MARGIN)
#show heading.where(level: 2): it => { set text(size: SIZE); part-title(it.body) }

#for sheet in chapters(doc.content) {
  let own = sheet.filter(it => it.kind != "annex")
  // Companions share their owner's last page if they can.
  if own.any(it => it.at("rows", default: ()).len() > 100) { blocks(sheet) } else { fitted((sheet, own).dedup(), (SIZE, 8pt, 7.5pt), MARGIN) }
}

#import "blocks.typ": *

#let SIZE = 9.5pt
#let MARGIN = (x: 18mm, top: 20mm, bottom: 18mm)

#show: paper.with(size: SIZE, margin: MARGIN)

// Only a session is fitted, and not in a long chronicle, since fitting lays it out several times.
#let all = chapters(doc.content)
#for chapter in all {
  let kinds = chapter.map(it => it.kind)
  let lines = chapter.map(it => it.at("lines", default: it.at("entries", default: ())).len()).sum()
  if all.len() <= 12 and "accounts" in kinds and lines < 100 { fitted((chapter,), (SIZE, 9pt, 8.5pt, 8pt), MARGIN) } else { blocks(chapter) }
}

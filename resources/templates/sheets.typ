#import "blocks.typ": *

#show: paper.with(size: 8.5pt, margin: (x: 15mm, top: 19mm, bottom: 17mm))
#show heading.where(level: 2): it => part-title(text(size: 8.5pt * 0.78, it.body))
#blocks(doc.content)

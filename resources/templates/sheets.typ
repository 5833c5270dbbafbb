#import "blocks.typ": *

#show: paper.with(size: 8.5pt, margin: (x: 15mm, top: 19mm, bottom: 17mm))
#blocks(doc.content)

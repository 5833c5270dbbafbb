#import "blocks.typ": *

#show: paper
#blocks(doc.content)

// Fails if the image is damaged, so that a document can leave it out instead of failing as a whole.
#image(read("/images/" + sys.inputs.hash, encoding: none))

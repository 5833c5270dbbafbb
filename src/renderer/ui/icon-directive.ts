import { h, render, type Component, type ObjectDirective } from 'vue'

const drawings = new Map<Component, Node>()

function copyOf(icon: Component): Node {
  if (!drawings.has(icon)) {
    const holder = document.createElement('div')
    render(h(icon, { size: 17 }), holder)
    drawings.set(icon, holder.firstChild as Node)
  }
  return (drawings.get(icon) as Node).cloneNode(true)
}

/** Fills an empty element with an icon. A sheet has dozens of the same few, and a copy is far cheaper than a render. */
export const vIcon: ObjectDirective<HTMLElement, Component> = {
  beforeMount: (element, { value }) => element.append(copyOf(value)),
  beforeUpdate(element, { value, oldValue }) {
    if (value !== oldValue) element.replaceChildren(copyOf(value))
  },
}

const ODD_TEXT = [
  ...['', ' ', '0', '-1', '1.5', '1,5', '007', '1e309', '99999999999999999999', 'NaN', 'null', '1/0', '((((((((1'],
  ...['__proto__', 'constructor', 'toString', '\0', '\r\n', '\t', '\uFEFF', '\u202E', '\uD800', '１２', '−', '🎲'],
  ...['"', '\\', ',', ';', ':', '{', '}', '[', ']', '<', '>', '</', '&', '&#0;', '+', '=', 'x'.repeat(300)],
]
const ODD_VALUES = [...ODD_TEXT, null, true, false, 0, -1, 0.5, 1e6, -1e6, 1e21, [], {}, [null], [[]], { name: {} }]

function spliced(text, random, change) {
  const start = random.below(text.length + 1)
  const end = start + random.below(random.pick([2, 8, 200]))
  return text.slice(0, start) + change(text.slice(start, end)) + text.slice(end)
}

function atMatch(text, random, pattern, change) {
  const matches = [...text.matchAll(pattern)]
  if (matches.length === 0) return text
  const { 0: found, index } = random.pick(matches)
  return text.slice(0, index) + change(found, random.pick(matches)[0]) + text.slice(index + found.length)
}

/** Slips of the hand and of the disk, which mostly spoil the syntax. */
const OF_TEXT = [
  (text, random) => text.slice(0, random.below(text.length + 1)),
  (text, random) => spliced(text, random, () => ''),
  (text, random) => spliced(text, random, () => random.pick(ODD_TEXT)),
  (text, random) => spliced(text, random, () => String.fromCharCode(random.below(256))),
  (text, random) => spliced(text, random, (part) => part.repeat(random.pick([2, 3, 500]))),
  (text, random) => atMatch(text, random, /\d+/g, () => String(random.below(random.pick([7, 20, 2000])))),
  (text, random) => atMatch(text, random, /[\p{L}\d]+/gu, (_found, other) => other),
]

/** These keep the syntax whole, and so reach the code behind the parser. */
const OF_XML = [
  (text, random) => atMatch(text, random, /(?<=>)[^<>]+(?=<\/)/g, () => random.pick(ODD_TEXT).replace(/[<&]/g, '')),
  (text, random) => atMatch(text, random, /(?<=>)[^<>]+(?=<\/)/g, (_found, other) => other),
  (text, random) =>
    atMatch(text, random, /<(\w+)[^<>]*>[^<>]*<\/\1>/g, (found, other) => random.pick(['', found + found, other])),
]

function mutatedJson(root, random) {
  const places = []
  const visit = (node) => {
    for (const key of typeof node === 'object' && node ? Object.keys(node) : []) {
      places.push([node, key])
      visit(node[key])
    }
  }
  // Otherwise nearly every change to a campaign would fall in its journal.
  visit(root.records && random.below(3) ? root.records : root)
  if (places.length === 0) return JSON.stringify(root)
  const [node, key] = random.pick(places)
  const [otherNode, otherKey] = random.pick(places)
  const value = node[key]
  node[key] = random.pick([
    () => undefined,
    () => random.pick(ODD_VALUES),
    () => structuredClone(otherNode[otherKey]),
    () => (typeof value === 'number' ? random.pick([0, -value, value + 1, value * 1000]) : random.pick(ODD_TEXT)),
    () => (Array.isArray(value) ? [...value, ...value] : typeof value === 'boolean' ? !value : `${value}1`),
  ])()
  return JSON.stringify(root)
}

function jsonIn(text) {
  try {
    return text.startsWith('{') && JSON.parse(text)
  } catch {
    return null
  }
}

/** `text` with from one to three things wrong with it. */
export function mutated(text, random) {
  for (let count = random.pick([1, 1, 2, 3]); count > 0; count--) {
    const keepsSyntax = random.below(4) > 0
    const json = keepsSyntax && jsonIn(text)
    if (json) text = mutatedJson(json, random)
    else text = random.pick(keepsSyntax && text.startsWith('<') ? OF_XML : OF_TEXT)(text, random)
  }
  return text
}

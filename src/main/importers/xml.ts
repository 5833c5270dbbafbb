import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { messageOf, Refusal } from '@shared/model/result'

export interface XmlElement {
  name: string
  attributes: Record<string, string>
  children: XmlElement[]
  /** Its own text, trimmed. */
  text: string
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

/** Only XML's own five entities and character references are expanded, so a file can neither grow nor reach outside. */
function decoded(text: string): string {
  if (!text.includes('&')) return text
  return text.replace(
    /&(?:#x([\da-f]{1,6})|#(\d{1,7})|([a-z]+));/gi,
    (whole, hex?: string, decimal?: string, name = '') => {
      const code = hex ? parseInt(hex, 16) : Number(decimal)
      if (name) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] as string) : whole
      return code <= 0x10ffff ? String.fromCodePoint(code) : whole
    },
  )
}

type Node = Record<string, unknown>

/** A large file has a hundred thousand nodes, so this makes one pass and few temporary lists. */
function elementOf(name: string, nodes: Node[], rawAttributes: Record<string, string> = {}): XmlElement {
  const element: XmlElement = { name, attributes: {}, children: [], text: '' }
  for (const key in rawAttributes) element.attributes[key] = decoded(rawAttributes[key] as string)
  for (const node of nodes) {
    for (const key in node) {
      if (key === '#text') element.text += decoded(String(node[key]))
      else if (key === '#cdata') element.text += (node[key] as Node[])[0]?.['#text'] ?? ''
      else if (key !== ':@' && !key.startsWith('?'))
        element.children.push(elementOf(key, node[key] as Node[], node[':@'] as Record<string, string> | undefined))
    }
  }
  element.text = element.text.trim()
  return element
}

function causeOf({ line, msg }: { line: number; msg: string }): string {
  const unclosed = /^Invalid '\[[^]*"([^"]+)"\s*\]' found/.exec(msg)?.[1]
  return unclosed ? `it ends inside <${unclosed}>` : `line ${line}: ${msg.replace(/\s+/g, ' ').slice(0, 120)}`
}

/** The root element. Namespace prefixes are dropped. */
export function parseXml(text: string): XmlElement {
  const document = text.trimStart()
  const verdict = XMLValidator.validate(document)
  if (verdict !== true) throw new Refusal(`it is damaged or cut short (${causeOf(verdict.err)})`)
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    trimValues: false,
    processEntities: false,
    removeNSPrefix: true,
    cdataPropName: '#cdata',
    jPath: false,
  })
  // Indentation would make as many nodes again as there are elements.
  const compact = document.includes('<![CDATA[') ? document : document.replace(/>\r?\n[ \t]*</g, '><')
  let nodes: Node[]
  try {
    nodes = parser.parse(compact) as Node[]
  } catch (error) {
    // The validator lets some faults by, such as an open quote in the first line.
    throw new Refusal(`it is damaged or cut short (${messageOf(error)})`)
  }
  const [root] = elementOf('', nodes).children
  if (!root) throw new Refusal('it holds no XML')
  return root
}

export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? []
}

export function childNamed(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name)
}

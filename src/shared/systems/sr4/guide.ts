export const GUIDE_WIDGET = 'sr4.guide'

/** One line of a quick guide. A type and not an interface, so that it counts as JSON. */
export type GuideStep = {
  /** Empty for a line that the guide does not number. */
  number: string
  label: string
  /** Null for a step that is still to come. */
  value: string | null
  working: string
}

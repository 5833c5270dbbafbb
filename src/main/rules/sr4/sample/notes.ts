import type { SampleNote } from '../../campaign/sample/story'

export const notes: SampleNote[] = [
  {
    title: 'The six cuttings',
    kind: 'job',
    folder: 'Jobs',
    tags: 'open',
    body: `All that is left of the Harbour Russet, in a cold box that [[Pallet]] has mended twice. [[Old Tallow]] brought the job.

- [x] Lift them from the seed vault
- [x] Find real soil at [[The night market]]
- [ ] Plant them in [[The Pomona Tower]]

> [!warning] The truth
> [[Dr Marguerite Osei]] insured them, and then had them stolen. [[The Adjuster]] is one witness short of proving it.`,
  },
  {
    title: 'Dr Marguerite Osei',
    kind: 'person',
    folder: 'People',
    tags: 'client',
    body: 'A retired botanist with earth under her nails. She lies badly about money and never about plants. She means to spend every nuyen of the claim on an orchard.',
  },
  {
    title: 'The Pomona Tower',
    kind: 'place',
    folder: 'Places',
    tags: 'uptown',
    body: `Luxury flats that were never finished, under a roof garden that never stopped. The [[Pomona building node]] still waters it.

- The stairs are forty floors: Body + Strength (2), or arrive last.
- Perception (3): one set of footprints ends in a cane.`,
  },
  {
    title: 'The night market',
    kind: 'place',
    folder: 'Places',
    tags: 'downtown',
    body: 'Four levels of a car park, from dusk until the first patrol. Anything can be had in 2d6 minutes. [[Sister Imelda]] stitches people up behind the dumpling stall.',
  },
]

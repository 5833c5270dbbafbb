import type { SampleNote } from '../../campaign/sample/story'

export const notes: SampleNote[] = [
  {
    title: 'The courier’s case',
    kind: 'job',
    folder: 'Jobs',
    tags: 'open',
    body: `Grey, chained, and colder than it should be. [[Auntie Brine]] was paid to move it, and her name is worth nothing until it arrives.

- [x] Find [[Jory Finch]]
- [x] Get him out of town
- [ ] Fetch the case from [[Number Two cold store]]

> [!warning] The truth
> It is empty. [[Ms Calloway]] is auditioning crews, and this one is doing well.`,
  },
  {
    title: 'Jory Finch',
    kind: 'person',
    folder: 'People',
    tags: 'liar',
    body: 'The courier. Apologises to furniture. He sold his own route to [[Ms Calloway]], and sat out his “kidnapping” on [[Pier Nine]] with a flask and a crossword.',
  },
  {
    title: 'Number Two cold store',
    kind: 'place',
    folder: 'Places',
    tags: 'docks',
    body: `Six floors of other people’s fish, at twelve below. The doors and cameras answer to the [[Cold store host]].

- **Bay four** holds whatever is not on the manifest.
- [[Sergeant Abara]] walks the fence on the hour.
- Perception (5): one row of carcasses has no frost on it.`,
  },
  {
    title: 'Pier Nine',
    kind: 'place',
    folder: 'Places',
    tags: 'docks',
    body: 'Net lofts, a dead crane, and [[Auntie Brine]]’s noodle barge at the far end. Nobody here has ever seen anything, though 1d6x50 nuyen helps them remember.',
  },
]

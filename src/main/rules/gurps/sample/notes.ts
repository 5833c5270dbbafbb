import type { SampleNote } from '../../campaign/sample/story'

export const notes: SampleNote[] = [
  {
    title: 'The dead man’s letters',
    kind: 'job',
    folder: 'Jobs',
    tags: 'open',
    body: `Tomas Fenn was a surveyor, and has been dead for a year. Somebody goes on writing to him, and [[Odile Fenn]] goes on not returning the letters.

- [x] Carry the mail to [[Brine Wells]]
- [x] Keep it from being stolen there
- [ ] Find out who “C.” is

> [!warning] The truth
> Tomas found fresh water. [[Harrow Quill]] knows that much, and that the letters say where.`,
  },
  {
    title: 'Cobb the engineer',
    kind: 'person',
    folder: 'People',
    tags: 'raider',
    body: 'Keeps the raiders’ bikes alive, and signs himself “C.” He was [[Wren Halloway]]’s apprentice, and still holds a spanner the way she told him not to. He gives up at once if she says his name.',
  },
  {
    title: 'The Salt Road',
    kind: 'place',
    folder: 'Places',
    tags: 'route',
    body: `Two hundred miles of dry sea bed, marked with oil drums.

- Each day in the open: HT roll, or lose 1d FP.
- Area Knowledge-2 finds a short cut that is really shorter.
- The only ford belongs to [[Harrow Quill]].`,
  },
  {
    title: 'Brine Wells',
    kind: 'place',
    folder: 'Places',
    tags: 'route',
    body: 'Three hundred people and one bad well, at the far end of [[The Salt Road]]. [[Postmaster Ibb]] is also the judge, the dentist and the band.',
  },
]

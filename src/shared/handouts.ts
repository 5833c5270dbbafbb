import { z } from 'zod'
import { idSchema, nameSchema, textSchema } from './schema'

export const HANDOUT_LOOKS = { plain: 'Plain', memo: 'Corporate memo', newsfeed: 'Newsfeed', letter: 'Letter' } as const

/** The body is Markdown. An image in it is `![words](image:<hash>)`. */
export const handoutSchema = z.object({
  id: idSchema,
  title: nameSchema,
  look: z.enum(Object.keys(HANDOUT_LOOKS) as (keyof typeof HANDOUT_LOOKS)[]),
  body: textSchema,
})
export type Handout = z.infer<typeof handoutSchema>

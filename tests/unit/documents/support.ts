import { buildDocument } from '@main/documents/catalogue'
import { makePdf } from '@main/documents/typst'
import { sampleCampaign } from '@rules/engine/sample'
import { pdfText } from '../../support/pdf-text'

export const PRESS = { resourcesDir: 'resources', paper: 'a4', images: {} }

export const sample = (system) => sampleCampaign(system, '2060-03-14T20:00:00.000Z')

export const pdfOf = (data, request, press = {}) => makePdf(buildDocument(data, request), { ...PRESS, ...press })

export const textOf = async (data, request, press) => pdfText((await pdfOf(data, request, press)).bytes)

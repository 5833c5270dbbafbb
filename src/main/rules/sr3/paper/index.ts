import type { GamePaper } from '../../core/paper'
import type { Sr3 } from '../kit'
import { guide } from './guide'
import { sheetLayout, statBlock } from './sheet'

export const paper: GamePaper<Sr3> = { sheet: sheetLayout, statBlock, guide }

import type { GamePaper } from '../../core/paper'
import type { Sr4 } from '../kit'
import { guide } from './guide'
import { sheetLayout, statBlock } from './sheet'

export const paper: GamePaper<Sr4> = { sheet: sheetLayout, statBlock, guide }

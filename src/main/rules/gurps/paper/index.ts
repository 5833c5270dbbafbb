import type { GamePaper } from '../../core/paper'
import type { Gurps } from '../kit'
import { guide } from './guide'
import { sheetLayout, statBlock } from './sheet'

export const paper: GamePaper<Gurps> = { sheet: sheetLayout, statBlock, guide }

import { karmaTrade } from '../../campaign/ledger/karma-trade'
import { singleDiePreRolls } from '../../campaign/pre-rolls/rule'
import type { Sr3 } from '../kit'
import { adeptWays } from './adept-ways'
import { characterCreation } from './character-creation'
import { combatRules } from './combat-rules'
import { edgesAndFlaws } from './edges-and-flaws'
import { etiquette } from './etiquette'
import { impersonation } from './impersonation'
import { improvisedUtilities } from './improvised-utilities'
import { limbSurgery } from './limb-surgery'
import { npcPools } from './npc-pools'
import { obfuscatedCasting } from './obfuscated-casting'
import { openLocks } from './open-locks'
import { sleightOfHand } from './sleight-of-hand'
import { somaticMasking } from './somatic-masking'

export const houseRules = [
  ...combatRules,
  characterCreation,
  improvisedUtilities,
  edgesAndFlaws,
  karmaTrade<Sr3>(),
  adeptWays,
  somaticMasking,
  obfuscatedCasting,
  etiquette,
  limbSurgery,
  openLocks,
  impersonation,
  sleightOfHand,
  singleDiePreRolls<Sr3>(),
  npcPools,
]

// The directions that make a sample's plan a tour. They stand in the plan alone, which players never see.

export function tryIt(title: string, ...steps: string[]): string {
  const lines = steps.length > 1 ? steps.map((step, index) => `${index + 1}. ${step}`) : steps
  return [`[!tip] Try it: ${title}`, '', ...lines].map((line) => `> ${line}`.trimEnd()).join('\n')
}

export const WELCOME = `> [!tip] Start here
> This is tonight’s plan, which only you see. Press **Open a session**, above the party. Then follow the **Try it** boxes, and tick off each scene.`

/** `roll` says who rolls, and what to type. */
export function realDice(roll: string): string {
  return tryIt(
    'real dice',
    `Click the test above. ${roll} Leave the dice empty, and the app rolls.`,
    'Open the **Journal** tab and click the top entry to see its arithmetic. The **Plan** tab brings you back.',
    'Press **Undo**, the backward arrow in the top bar. Anything can be taken back.',
  )
}

export const PLAYERS_WINDOW = tryIt(
  'the players’ window',
  'Open it with the television in the top bar. It never shows a secret, so it can face the table. Press **Show** beside the handout, and then **Stop showing**.',
)

/** `shot` are the steps from the start of the fight to the first shot's form. */
export function floorPlan(shot: string[], box: string, lurker: string): string {
  return tryIt(
    'the floor plan',
    'Click the fight above. Its floor plan takes this pane, so come back to the **Plan** tab for each step.',
    ...shot,
    `The range is already measured. Find **${box}** on the form: it is this table’s own rule. Tick it, watch the odds change, and **Fire**. Press Enter on each form that follows, until the shot is settled.`,
    `Press **Next**, and drag the ringed token a few paces. Click a door to open it. The players’ window shows neither ${lurker} nor his room.`,
    'Finish with **Fight ▸ End the fight**.',
  )
}

/** `enter` is the host's own button, and `act` says what the intruder does next. */
export function matrixRun(name: string, enter: string, act: string): string {
  return tryIt(
    'the Matrix',
    `Click the system’s name above, press **${enter}**, and accept the form. Then come back here with the arrow beside its name.`,
    `Click ${name} in the party, ${act}. The system keeps its own count of trouble, and sends its own IC.`,
    'IC is fought like anyone else. When you have seen enough, end any fight and **Log off**.',
  )
}

export const HOUSE_RULES = tryIt(
  'house rules',
  'On the **Rules** screen each house rule has a switch. A § on a form or in the journal marks where one is at work.',
  'The first is this table’s own, and its pencil shows how it is made. **Write a rule** has examples to start yours from. **Table** brings you back.',
)

export const PAYDAY = tryIt(
  'pay and print',
  'Press **Pay out** below. The fee and the award go into the **Ledger**.',
  '**Sessions ▸ Print** has the earlier reports, the sheets and a prep pack.',
  'Last of all, press **Close session**, write a line of recap, and save the players’ PDF. For your own table, click the die at the top left, then **New campaign**.',
)

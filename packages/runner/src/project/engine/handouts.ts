import { describeType } from '../handouts/generated.js';
import type { Outline } from './outline.js';

/** By the stage's id, with their placeholders. The first stage's handout and the rules are the game's own. */
export function engineHandouts({ game, model }: Outline): Record<string, string> {
  const { play, verdicts, status } = game.engine?.notes ?? {};
  const note = (text: string | undefined): string => (text === undefined ? '' : `\n## In ${game.title}\n\n${text}\n`);
  // What a field's description says of a stage is about the players' track.
  const describe = (name: string): string => describeType(model, name).replace(/(?<=\.) [^.\n]*stage \d[^.\n]*\./g, '');
  const check = `{{codeRules}}

## Check your work

{{checking}}

When you and the rules disagree, the checker shows you the shortest such game that it can find. Play that game through by hand: your mistake shows at its very end.`;

  return {
    positions: `# {{heading}}

{{facts}}

From here on you write the referee of ${game.title}: the program that knows the rules. It never has to choose a move. In this stage it is told the moves of a game, and keeps track of what is on the table.

First read all of [the rules](rules.md). Where they speak of a player's \`setup\`, you have \`start\`. You get no \`update\`: working out what a move does is your job.

## What to write

Fill in three parts of the class \`Referee\`.

1. **{{#python}}\`__init__\`{{/python}}{{^python}}The constructor{{/python}}** is given a \`Start\`. Keep what you need from it.
2. **\`play(move)\`** changes what you keep. A move does not say who made it, so keep track of whose turn it is. Seat 0 begins. You need not check that the move is legal.
3. **\`position()\`** returns a \`Position\`. It is called at the start, and after each move.
${note(play)}
## What you are given

${describe('Start')}

${describe('Move')}

## What you return

${describe('Position')}

${check}

## If you are stuck

- **It is wrong at the start, and looks like the end of the game.** You returned your own lists, and later moves changed them. Return copies, of the lists inside lists too.
- **It is right for one player, and wrong for more.** Check whose turn it is. \`start.players\` says how many there are.
- **The first game is right and later ones are wrong.** Something is kept outside the class, and is left over.
`,
    verdicts: `# {{heading}}

{{facts}}

A referee has to say no. In this stage yours is shown some moves in each position of a game, and says which of them are legal. Many are near misses, which break just one rule. Others look odd, but are allowed.

## What to write

**\`isLegal(move)\`** returns \`true\` if the seat whose turn it is may make this move now, and \`false\` if not. It must change nothing: the game goes on with \`play\`, as in {{link.positions}}. It is never called once the game is over.
${note(verdicts)}
## How to go about it

1. Go through [the rules](rules.md), and list every reason for which a move can be refused.
2. Write a small function for each reason.
3. Test the simplest reasons first. A number in a move may be too large, or negative, so check it before you use it as an index.
4. If you have to make a move to see whether it is legal, make it on a copy.

${check}

## If you are stuck

- **You allow an illegal move.** The checker says which rule it breaks.
- **You refuse a legal move.** Print which of your reasons refused it, and look for an exception in the rules.
- **Your positions are right, but here the game goes astray.** \`isLegal\` changes something that you keep.
`,
    results: `# {{heading}}

{{facts}}

Now your referee from {{link.positions}} follows whole games. It says whose turn it is, keeps the scores, stops the game at the right moment, and names the winner.

## What to write

**\`status()\`** returns a \`Status\`. It is called at the start, and after each move.

${describe('Status')}

The winner has rank 1, and seats that did equally well share a rank: if two of three share first place, the ranks are 1, 1 and 3.
${note(status)}
## How to go about it

1. Find every way in which a game can end in [the rules](rules.md), and write a function that says whether it is over.
2. Work out the scores.
3. For a seat's rank, count the seats that did better, and add 1.

${check}

## If you are stuck

- **The game ends one move early or late.** Look at when you count the move: before or after you test for the end.
- **The ranks are wrong only now and then.** Look at ties.
`,
  };
}

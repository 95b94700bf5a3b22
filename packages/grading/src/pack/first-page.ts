import path from 'node:path';
import type { CourseGame } from '../check/course-game.js';
import { OLDEST_NODE, TOOLS } from './toolbox.js';

export const FIRST_PAGE = 'START-HERE.txt';

const ALSO_NEEDED: Readonly<Record<string, string>> = {
  '.py': 'Python 3.9 or later, from https://www.python.org/downloads',
  '.java': 'a Java JDK, version 17 or later, from https://adoptium.net',
};

/** Plain text, which a double-click opens on every computer. */
export function firstPage({ course, game, gamePackage, stages }: CourseGame, playerFile: string, lang: string): string {
  const first = stages[0]?.number ?? 1;
  const hasPlayer = gamePackage.track !== 'engine';
  const both = (words: string): string =>
    `     Windows:       .\\ludus.cmd ${words}\n     macOS, Linux:  ./ludus.sh ${words}`;
  const seats = game.playerCounts.includes(2) ? 2 : (game.playerCounts[0] ?? 1);
  const players = [hasPlayer ? '.' : 'basic', ...Array<string>(seats - 1).fill('random')].join(' ');
  const also = ALSO_NEEDED[path.extname(playerFile)];
  return `${course.title ?? game.title}: start here

1. Unzip the pack into a folder of its own, and keep it for the whole term.

     Windows:  right-click the zip, and choose Extract All.
     macOS:    double-click the zip.
     Linux:    unzip THE-PACK.zip -d ${game.name}

2. Install Node ${OLDEST_NODE} or later, from https://nodejs.org/en/download
${also === undefined ? '' : `   You also need ${also}\n`}
   If you are not allowed to install Node, go on: step 4 will tell you another way.

3. Open a terminal in the folder that this page is in.

     Windows:  open the folder, click its address bar, type cmd and press Enter.
     macOS:    open Terminal, type cd and a space, drag the folder onto the
               window, and press Return.
     Linux:    right-click in the folder, and choose Open in Terminal.

4. Watch a game. Type the line for your computer, and press Enter.

${both(`play ${players} --watch`)}

   Your browser opens, and the game plays.${hasPlayer ? ' The dot stands for your player.' : ''}
   To stop, press Ctrl-C in the terminal. The first run may need the internet.

5. That first run made ${playerFile}. Your code goes there. Open it in your
   editor. Then double-click index.html in the folder handouts, and read the
   rules and stage ${first}. The same is in rules.md and stage-${first}.md.

6. Check your work, as often as you like. It tells you what to fix next.

${both(`check --stage ${first}`)}

7. Make the file to hand in. It tells you the file's name.

${both(`zip --stage ${first}`)}

Where a handout says ludus, type .\\ludus.cmd or ./ludus.sh instead.


If something goes wrong

   "Permission denied": type sh ludus.sh in place of ./ludus.sh
   "No such file" or "not recognized": the terminal is in another folder. See step 3.
   To see what Ludus finds on your computer:

${both('doctor')}


If your course gives you a newer pack

   Unzip it into this same folder, and agree to replace files. Your code is
   not in the zip, so it stays as it is.

     Windows:       choose Extract All, and browse to this folder.
     macOS, Linux:  in this folder's terminal, type unzip -o and a space, drag
                    the zip onto the window, and press Return.

   Or unzip it somewhere new, and copy your own files there. Never drag a new
   folder onto this one: on a Mac, "Replace" deletes all that was in it.


If you keep your work on GitHub

   This makes GitHub run the checks at each push. Commit ${TOOLS} too.

${both(`new . --lang ${lang} --update --workflow`)}
`;
}

import type { StarterLanguage } from '@ludus/runner/project';
import type { CourseGame } from '../check/course-game.js';
import { describePack, type PackVersion } from './pack-version.js';
import { OLDEST_NODE, TOOLS } from './toolbox.js';

export const FIRST_PAGE = 'START-HERE.txt';
/** The runner leaves it out of a player. */
export const STUDIO_FILE = 'studio.html';

export interface FirstPageSettings {
  readonly playerFile: string;
  readonly language: StarterLanguage;
  readonly hasStudioFile?: boolean;
  readonly version?: PackVersion;
}

const ALSO_NEEDED: Partial<Record<StarterLanguage, string>> = {
  python: 'Python 3.9 or later, from https://www.python.org/downloads',
  java: 'a Java JDK, version 17 or later, from https://adoptium.net',
};
const IDES: Partial<Record<StarterLanguage, string>> = { python: 'PyCharm', java: 'IntelliJ' };

/** Plain text, which a double-click opens on every computer. */
export function firstPage(syllabus: CourseGame, settings: FirstPageSettings): string {
  const { course, game } = syllabus;
  const { hasStudioFile, version } = settings;
  const sections = [
    `${course.title ?? game.title}: start here${version ? `\n${describePack(version)}` : ''}`,
    ...(hasStudioFile ? fromFile(syllabus, settings) : fromLauncher(syllabus, settings)),
    ownEditor(syllabus, settings),
    trouble(settings),
    newerPack(settings),
    section(
      'If you keep your work on GitHub',
      `   This makes GitHub run the checks at each push. Commit ${TOOLS} too.`,
      both(`new . --lang ${settings.language} --update --workflow`),
    ),
  ];
  return `${sections.join('\n\n\n')}\n`;
}

function fromFile(syllabus: CourseGame, settings: FirstPageSettings): string[] {
  return [
    paragraphs(
      `1. ${unzip(syllabus)}`,
      `2. Double-click ${STUDIO_FILE} in that folder. The studio opens in your browser.
   There is nothing to install, and you do not need the internet.`,
      `3. ${inStudio(syllabus, settings)}`,
    ),
    section(
      'Where your work is kept',
      `   ${STUDIO_FILE} saves your work as you type, but it saves it IN YOUR BROWSER,
   on this computer. Your work is not in this folder, and not inside the file
   ${STUDIO_FILE}. Another browser or another computer will not have it, and
   clearing your browser's data erases it.`,
      `   To keep your work as real files, open the menu "My work" and choose
   "Keep in a folder". If your browser does not offer that, choose "Download"
   from the same menu each time you stop work.`,
    ),
    section(
      'To work in this folder instead (you can skip this)',
      `   The command "ludus studio" opens the same studio, but that one edits the
   files in this folder, so you can use your own editor too. It cannot see work
   that is only in your browser. If you have begun in ${STUDIO_FILE}, first choose
   "Keep in a folder" there, and pick this folder.`,
      ...launcherSteps(settings).map((step, index) => `${'ABC'[index]}. ${step}`),
    ),
  ];
}

function fromLauncher(syllabus: CourseGame, settings: FirstPageSettings): string[] {
  const steps = [unzip(syllabus), ...launcherSteps(settings), inStudio(syllabus, settings)];
  return [
    paragraphs(
      'You will write your code in the studio: a page in your browser that shows the\ngame, checks your work and helps you find mistakes.',
      ...steps.map((step, index) => `${index + 1}. ${step}`),
    ),
    section(
      'Where your work is kept',
      `   In this folder. The studio saves ${settings.playerFile} as you type, and any other
   files that you add. To come back to your work another day, do steps 3 and 4.`,
    ),
  ];
}

function unzip({ game }: CourseGame): string {
  return `Unzip the pack into a folder of its own, and keep it for the whole term.

     Windows:  right-click the zip, and choose Extract All.
     macOS:    double-click the zip.
     Linux:    unzip THE-PACK.zip -d ${game.name}`;
}

function launcherSteps({ language }: FirstPageSettings): string[] {
  const also = ALSO_NEEDED[language];
  return [
    `Install Node ${OLDEST_NODE} or later, from https://nodejs.org/en/download
${also === undefined ? '' : `   You also need ${also}\n`}
   If you are not allowed to install Node, go on: you will be told another way.`,
    `Open a terminal in the folder that this page is in.

     Windows:  open the folder, click its address bar, type cmd and press Enter.
     macOS:    open Terminal, type cd and a space, drag the folder onto the
               window, and press Return.
     Linux:    right-click in the folder, and choose Open in Terminal.`,
    `Start the studio. Type the line for your computer, and press Enter.

${both('studio')}

   The studio opens in your browser. Leave the terminal open while you work.
   To stop, press Ctrl-C in it.${also === undefined ? ' The first run may need the internet.' : ''}`,
  ];
}

function inStudio({ stages }: CourseGame, { playerFile }: FirstPageSettings): string {
  return `In the studio, read the rules and stage ${stages[0]?.number ?? 1}. Write your code in ${playerFile}.
   Then use the buttons:

     Check     tests your code, and tells you what to fix next. Use it often.
     Play      plays a game, for you to watch or to join.
     Run       calls one of your functions, on a position that you choose.
     Step      goes through your code line by line, forwards and backwards.
     Hand in   makes a zip of your work. It sends nothing: you upload that zip
               where your course tells you to.`;
}

function ownEditor({ game, gamePackage, stages }: CourseGame, { language, playerFile }: FirstPageSettings): string {
  const first = stages[0]?.number ?? 1;
  const seats = game.playerCounts.includes(2) ? 2 : (game.playerCounts[0] ?? 1);
  const players = [gamePackage.track === 'engine' ? 'basic' : '.', ...Array<string>(seats - 1).fill('random')];
  const ide = IDES[language];
  return section(
    'If you prefer your own editor',
    `   Start the studio from the terminal once, as above. That makes your file,
   ${playerFile}. Then open this whole folder in VS Code${ide === undefined ? '' : ` or ${ide}`}.
   To read the handouts, double-click index.html in the folder handouts.`,
    '   Check your work:',
    both(`check --stage ${first}`),
    '   Watch a game:',
    both(`play ${players.join(' ')} --watch`),
    '   Make the zip to hand in:',
    both(`zip --stage ${first}`),
    '   Where a handout says ludus, type .\\ludus.cmd or ./ludus.sh instead.',
  );
}

function trouble({ hasStudioFile }: FirstPageSettings): string {
  const asText = `   ${STUDIO_FILE} opens as text: right-click it, and open it with a browser.\n`;
  return section(
    'If something goes wrong',
    `${hasStudioFile ? asText : ''}   "Permission denied": type sh ludus.sh in place of ./ludus.sh
   "No such file" or "not recognized": the terminal is in another folder.
   To see what Ludus finds on your computer, and which pack you have:`,
    both('doctor'),
  );
}

function newerPack({ hasStudioFile }: FirstPageSettings): string {
  return section(
    'If your course gives you a newer pack',
    ...(hasStudioFile ? [`   If your work is only in your browser, first choose "Download" in the studio.`] : []),
    `   Unzip the new pack into this same folder, and agree to replace files. Your
   code is not in the zip, so it stays as it is.`,
    `     Windows:       choose Extract All, and browse to this folder.
     macOS, Linux:  in this folder's terminal, type unzip -o and a space, drag
                    the zip onto the window, and press Return.`,
    `   Or unzip it somewhere new, and copy your own files there. Never drag a new
   folder onto this one: on a Mac, "Replace" deletes all that was in it.`,
  );
}

function both(words: string): string {
  return `     Windows:       .\\ludus.cmd ${words}\n     macOS, Linux:  ./ludus.sh ${words}`;
}

function section(title: string, ...texts: readonly string[]): string {
  return paragraphs(`${title}\n${'-'.repeat(title.length)}`, ...texts);
}

function paragraphs(...texts: readonly string[]): string {
  return texts.join('\n\n');
}

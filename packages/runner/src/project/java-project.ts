import { readFileSync } from 'node:fs';
import { kitSources } from '../languages/java/compile.js';
import { memberName } from '../portable/dialects/java.js';
import { javaTypes, kitModel } from '../languages/java/types.js';
import { DEBUG_PORT, LAUNCHER } from '../languages/java/java.js';
import { jsonFile, type ProjectTemplate } from './template.js';

export const javaProject: ProjectTemplate = {
  title: 'Java',
  playerFile: 'Player.java',
  notes: ({ first, samples }) =>
    'You need a JDK, version 17 or later, and no build tool: Ludus compiles your code. Add as many classes as you ' +
    'like. The types of the game are records in the `ludus` folder: open them to read what each part means. Make ' +
    'your random choices with `setup.random()`, and the same seed always gives the same game.' +
    (samples.length > 0
      ? `\n\nTo try a few stage ${first} questions with nothing but Java, run \`java ${LAUNCHER}\` in this folder.`
      : ''),

  files({ course: { game }, model, first, samples }) {
    const kit = Object.entries(kitSources()).map(([file, text]) => [`.ludus/kit/${file}`, text]);
    const attach = {
      name: 'Attach to Ludus',
      type: 'java',
      request: 'attach',
      hostName: '127.0.0.1',
      port: DEBUG_PORT,
    };
    const launcher = readFileSync(new URL(`../../kits/java/${LAUNCHER}`, import.meta.url), 'utf8');
    const cases = samples.map((made) => {
      const { title, question, args, expected } = made;
      return { title, method: memberName(question), args, expected, picture: made.draw() };
    });
    return {
      // Beside the player, where every editor and a bare `javac Player.java` find them with no settings.
      ...javaTypes(game.name, model),
      ...Object.fromEntries(kit),
      ...(cases.length > 0 && { [LAUNCHER]: launcher.replace('stage 1', `stage ${first}`) }),
      '.ludus/stage1.json': JSON.stringify({ stage: String(first), model: kitModel(game.name, model), cases }),
      '.vscode/launch.json': jsonFile({ version: '0.2.0', configurations: [attach] }),
    };
  },
};

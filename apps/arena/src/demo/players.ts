// Made-up students' work, for any game. It borrows the game's own bots and answers, which no real course allows.
import type { CourseGame } from '@ludus/grading';

export const QUALITIES = ['good', 'good', 'good', 'unsteady', 'good', 'aimless', 'good', 'broken'] as const;

export function madeUpPlayer(
  { game, gamePackage }: CourseGame,
  quality: (typeof QUALITIES)[number],
  author: string,
): string {
  const questions = Object.keys(game.questionMakers ?? {}).map(
    (name) => `export function ${name}(...given) {
  ${quality === 'unsteady' ? 'if (JSON.stringify(given).length % 3 === 0) return given.missing.length;\n  ' : ''}return game.questionMakers.${name}.make(...given).value.expected;
}
`,
  );
  return `// Made up for the demonstration, as the work of ${author}.
import { game } from '${gamePackage.packageName}/game';

const bot = game.bots.${quality === 'aimless' ? 'random' : 'basic'}({});

${questions.join('\n')}
export function init(setup) {
  return bot.init(setup);
}

export function update(change) {
  return bot.update(change);
}

export function move() {
  return bot.move(${quality === 'broken' ? '' : ')'};
}
`;
}

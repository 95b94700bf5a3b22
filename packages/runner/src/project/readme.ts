import { listOf } from '@ludus/core';
import { code, literal } from './markdown-text.js';
import type { StarterLanguage } from './starter-language.js';
import type { Contents } from './template.js';
import { TEMPLATES } from './templates.js';

/** `command` is how the student runs Ludus. */
export function readme(contents: Contents, language: StarterLanguage, command: string): string {
  const { game, gamePackage, stages, provided, hasSite } = contents.course;
  const template = TEMPLATES[language];
  const isReferee = gamePackage.track === 'engine';
  const list = stages.map(
    ({ number, stage }) =>
      `- [Stage ${number}: ${literal(stage.title)}](handouts/stage-${number}.md). ${literal(stage.goal)}`,
  );
  const opponent = game.playerCounts.includes(2) ? ' random' : '';
  const check = `${command} check --stage ${contents.first}`;
  const commands = isReferee ? check : `${command} play .${opponent}\n${check}`;
  const first = isReferee ? 'It' : 'The first plays a game with your player as it is now. The second';
  const given = provided?.get(language) ?? [];
  const paragraphs = [
    `# Your ${game.title} ${isReferee ? 'referee' : 'player'}`,
    `Your code goes in \`${template.playerFile}\`. Open a terminal in this folder, and try ${isReferee ? 'this' : 'these'}:`,
    `\`\`\`sh\n${commands}\n\`\`\``,
    `${first} runs the checks of the first assignment, and tells you\n` +
      'what to write next. Run it as often as you like: it is the same checker that grades you.',
    command !== 'ludus' && `Where a handout says \`ludus\`, type \`${command}\`.`,
    'Read [the rules](handouts/rules.md), and then take the stages in order:',
    list.join('\n'),
    hasSite && 'To read them in your browser, with pictures, open [handouts/index.html](handouts/index.html).',
    given.length > 0 && providedNote(given),
    'Print whatever helps you: it never disturbs a game, and Ludus shows it to you.',
    template.notes(contents),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

export function providedNote(names: readonly string[]): string {
  const [them, copies] = names.length === 1 ? ['it', 'copy'] : ['them', 'copies'];
  return `Your course provides ${listOf(names.map(code))}. Use ${them}, but do not edit ${them}: your work is always checked with the course's own ${copies}.`;
}

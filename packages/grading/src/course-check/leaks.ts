// Ludus puts nothing hidden into a pack. An instructor can: by pasting a case into a handout, or a solution into the starter.
import { existsSync, readFileSync } from 'node:fs';
import { decodeText, type PlayerFiles } from '@ludus/runner';
import { isGenerated } from '@ludus/runner/portable';
import { contentOf } from '../cases/keep.js';
import type { CourseGame } from '../check/course-game.js';
import { opponentName } from '../check/course-stage.js';
import { NO_FILES } from '../course/course-folder.js';
import { playerIn } from '../course/course-host.js';
import { secretFile } from '../grade/secret.js';

/** Anything shorter may well be in a handout by chance. */
const SHORTEST_TEXT = 16;
const SHORTEST_CODE = 200;

interface Secret {
  readonly what: string;
  readonly texts: readonly string[];
}

/** `pack` has all that students get of the course. `solutions` are by their names. */
export function findLeaks(
  syllabus: CourseGame,
  pack: PlayerFiles,
  solutions: ReadonlyMap<string, PlayerFiles>,
): string[] {
  const written = syllabus.stages.flatMap((stage) => stage.written ?? []);
  const shown = new Map(written.filter(({ isHidden }) => !isHidden).map((one) => [contentOf(one), one.place]));
  const twice = written.flatMap((one) =>
    one.isHidden && shown.has(contentOf(one))
      ? [`The hidden case at ${one.place} is public too, at ${shown.get(contentOf(one))}.`]
      : [],
  );
  const texts = [...pack]
    .filter(([, content]) => !content.includes(0))
    .map(([name, content]) => [name, squeezed(decodeText(content))] as const);
  const found = secretsOf(syllabus, solutions).flatMap(({ what, texts: secrets }) => {
    const [file] = texts.find(([, text]) => secrets.some((secret) => text.includes(secret))) ?? [];
    return file === undefined ? [] : [`Students would get ${what}, in ${file}.`];
  });
  return [...twice, ...found];
}

function secretsOf(syllabus: CourseGame, solutions: ReadonlyMap<string, PlayerFiles>): Secret[] {
  const { course, stages, folder = NO_FILES, provided = new Map<string, PlayerFiles>() } = syllabus;
  const long = (texts: readonly string[], least: number): string[] =>
    texts.map(squeezed).filter(({ length }) => length >= least);
  const given = new Set([...provided.values()].flatMap((files) => [...files.keys()]));
  // A player that was made from a project has the game's types, and the files that the course provides.
  const codeOf = (files: PlayerFiles): string[] =>
    long(
      [...files]
        .filter(
          ([name]) =>
            /\.(py|java|[cm]?[jt]s)$/.test(name) && !given.has(name) && !isGenerated(name, syllabus.game.name),
        )
        .map(([, content]) => decodeText(content)),
      SHORTEST_CODE,
    );

  const cases = stages.flatMap(({ written = [] }) => written.filter(({ isHidden }) => isHidden));
  const file = secretFile(course);
  return [
    ...cases.map((one) => ({
      what: `the hidden case at ${one.place}`,
      texts: long([one.title ?? '', ...('args' in one ? [JSON.stringify(one.args)] : [one.seed ?? ''])], SHORTEST_TEXT),
    })),
    ...stages.flatMap((stage) =>
      stage.opponent?.isShared === false
        ? {
            what: `code of the opponent ${opponentName(stage)}`,
            texts: codeOf(playerIn(folder, stage.opponent.path, '')),
          }
        : [],
    ),
    ...[...solutions].map(([name, files]) => ({ what: `code of the solution ${name}`, texts: codeOf(files) })),
    { what: 'the course secret', texts: existsSync(file) ? long([decodeText(readFileSync(file))], SHORTEST_TEXT) : [] },
  ];
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[\s"']/g, '');
}

import {
  declareTypes,
  define as defineAny,
  importTypes,
  scriptStubs,
  UNWRITTEN,
  type Params,
} from '../stubs/javascript.js';
import { docComment } from '../stubs/stubs.js';
import { ABOUT, type Outline } from './outline.js';

const OWN_TYPES = ['Start', 'Status'];

/** With `typed` it is TypeScript. Otherwise the types go into comments. */
export function javascriptStarter({ first, types, heading }: Outline, packageName: string, typed: boolean): string {
  const imports = [
    importTypes(
      types.filter((name) => !OWN_TYPES.includes(name)),
      packageName,
      typed,
    ),
    importTypes(OWN_TYPES, './engine.js', typed),
  ];
  const define = (about: string, name: string, params: Params, returns: string, body: string, indent = ''): string =>
    defineAny({ about, name, params, returns, body }, typed, indent);
  const start = ['start', 'Start'] as const;
  const move = ['move', 'Move'] as const;
  const call = (
    about: string,
    name: string,
    returns: string,
    first: string,
    later = first,
    more: Params = [],
  ): string =>
    define(
      about,
      `export function ${name}`,
      [start, ['moves', 'Move[]'], ...more],
      returns,
      `const referee = new Referee(start);\nconst answers = [${first}];\nfor (const move of moves) {\n  referee.play(move);\n  answers.push(${later});\n}\nreturn answers;`,
    );
  const judge = (index: string): string => `tries[${index}].map((tried) => referee.isLegal(tried))`;
  const methods = [
    define(ABOUT.start, 'constructor', [start], '', UNWRITTEN, '  '),
    define(ABOUT.play, 'play', [move], 'void', UNWRITTEN, '  '),
    define(ABOUT.position, 'position', [], 'Position', UNWRITTEN, '  '),
    define(ABOUT.isLegal, 'isLegal', [move], 'boolean', UNWRITTEN, '  '),
    define(ABOUT.status, 'status', [], 'Status', UNWRITTEN, '  '),
  ];
  return `${[
    [`// ${heading}`, ...imports].join('\n'),
    '// ---- Stage 1 ----',
    ...first.map(scriptStubs(typed).stub),
    '// ---- Stages 2, 3 and 4 ----',
    `${docComment(ABOUT.referee)}\nclass Referee {\n${methods.join('\n\n')}\n}`,
    `// ---- ${ABOUT.calls} ----`,
    call(ABOUT.positions, 'positions', 'Position[]', 'referee.position()'),
    call(ABOUT.verdicts, 'verdicts', 'boolean[][]', judge('0'), judge('answers.length'), [['tries', 'Move[][]']]),
    call(ABOUT.statuses, 'statuses', 'Status[]', 'referee.status()'),
  ].join('\n\n')}\n`;
}

/** The two types that only a referee has. The game's own package has the rest. */
export function engineDeclarations({ model }: Outline, packageName: string): string {
  return declareTypes(
    model.types.filter(({ name }) => OWN_TYPES.includes(name)),
    packageName,
  );
}

import { typescriptType, type FunctionModel } from '@ludus/core/codegen';
import { ABOUT, docComment, type Outline } from './outline.js';

const OWN_TYPES = ['Start', 'Status'];
const UNWRITTEN = "throw new Error('Not written yet');";

type Params = readonly (readonly [name: string, type: string])[];

/** With `typed` it is TypeScript. Otherwise the types go into comments. */
export function javascriptStarter({ first, types, heading }: Outline, packageName: string, typed: boolean): string {
  const imports = [
    `{ ${types.filter((name) => !OWN_TYPES.includes(name)).join(', ')} } from '${packageName}'`,
    `{ ${OWN_TYPES.join(', ')} } from './engine.js'`,
  ].map((names) => (typed ? `import type ${names};` : `/** @import ${names} */`));

  function define(about: string, name: string, params: Params, returns: string, body: string, indent = ''): string {
    const tags = params.map(([param, type]) => `@param {${type}} ${param}`);
    if (!['', 'void'].includes(returns)) tags.push(`@returns {${returns}}`);
    const list = params.map(([param, type]) => (typed ? `${param}: ${type}` : param)).join(', ');
    const head = `${name}(${list})${typed && returns ? `: ${returns}` : ''}`;
    const lines = [`${head} {`, ...body.split('\n').map((line) => `  ${line}`), '}'];
    return [docComment(about, indent, typed ? [] : tags), ...lines.map((line) => indent + line)].join('\n');
  }
  const stub = ({ name, description, params, returns }: FunctionModel): string =>
    define(
      description,
      `export function ${name}`,
      params.map((param) => [param.name, typescriptType(param.type)]),
      typescriptType(returns),
      UNWRITTEN,
    );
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
    ...first.map(stub),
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
  const own = model.types.flatMap((type) => (type.kind === 'record' && OWN_TYPES.includes(type.name) ? [type] : []));
  const body = own
    .map(({ name, description, fields }) => {
      const members = fields.map(
        (field) => `${docComment(field.description, '  ')}\n  ${field.name}: ${typescriptType(field.type)};\n`,
      );
      return `${docComment(description)}\nexport interface ${name} {\n${members.join('')}}\n`;
    })
    .join('\n');
  const used = model.types.map(({ name }) => name).filter((name) => new RegExp(`: \\(?${name}\\b.*;`).test(body));
  const imports = used.length > 0 ? `import type { ${used.join(', ')} } from '${packageName}';\n` : '';
  return `// Written by Ludus, for your editor: changing this file changes nothing.\n${imports}\n${body}`;
}

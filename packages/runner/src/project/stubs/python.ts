import type { FunctionModel } from '@ludus/core/codegen';
import { docstring, parameter, typeText } from '../../languages/python/types.js';
import { className, snakeCase } from '../../portable/dialects/python.js';
import { typesOf, withNames, type Stubs } from './stubs.js';

export function pythonStub(head: string, about: string, indent = ''): string {
  return `${indent}def ${head}:\n${docstring([about], `${indent}    `)}\n${indent}    raise NotImplementedError`;
}

function headOf({ name, params, returns }: FunctionModel): string {
  return `${snakeCase(name)}(${params.map(parameter).join(', ')}) -> ${typeText(returns)}`;
}

export const pythonStubs: Stubs = {
  name: snakeCase,
  signature: (question) => `def ${headOf(question)}`,
  stub: (question) => pythonStub(headOf(question), question.description),

  add(starter, groups, game) {
    const questions = groups.flatMap((group) => group.questions);
    const types = typesOf(questions).map(className);
    const from = `from ${snakeCase(game.name)} import `;
    const line = new RegExp(`^${from}([\\w, ]+)$`, 'm');
    const imports = [
      ...(types.length > 0 && !line.test(starter) ? [from + types.join(', ')] : []),
      ...(questions.some((one) => headOf(one).includes('Literal[')) ? ['from typing import Literal'] : []),
    ];
    const blocks = groups.flatMap((group) => [
      `# ---- ${group.heading} ----`,
      ...group.questions.map(pythonStubs.stub),
    ]);
    const code = starter.replace(line, (_, list: string) => from + withNames(list, types));
    return `${[code.trimEnd(), ...imports, ...blocks].join('\n\n\n')}\n`;
  },
};

// The handout of a stage that has none, from what the stage says of itself.
import type { FunctionModel, TypeModel } from '@ludus/core/codegen';
import { code, fenced } from '../markdown-text.js';
import { namesIn, typesOf } from '../stubs/stubs.js';

/** With its placeholders. `reading` is a handout that is named after the stage. */
export function generatedHandout(model: TypeModel, asked: readonly string[], reading?: string): string {
  const questions = model.questions.filter(({ name }) => asked.includes(name));
  const types = new Set(typesOf(questions));
  for (const name of types) {
    const type = model.types.find((one) => one.name === name);
    for (const field of type?.kind === 'record' ? type.fields : [])
      for (const inner of namesIn(field.type)) types.add(inner);
  }
  const paragraphs = [
    '# {{heading}}',
    '{{facts}}',
    '{{goal}}',
    `You will need [the rules](rules.md)${reading === undefined ? '' : `, and [the full instructions](${reading})`}.`,
    ...(questions.length > 0 ? ['## What to write', 'Your code goes in `{{playerFile}}`.'] : []),
    ...questions.flatMap(describeFunction),
    ...(types.size > 0 ? ['## The types', ...[...types].map((name) => describeType(model, name))] : []),
    '{{codeRules}}',
    '## Check your work',
    '{{checking}}',
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

export function describeType(model: TypeModel, name: string): string {
  const type = model.types.find((other) => other.name === name);
  if (!type) return '';
  const head = `**${name}.** ${prose(type.description)}`.trim();
  if (type.kind === 'union') return [head, ...type.variants.map((one) => describeType(model, one))].join('\n\n');
  const fields = type.fields.map((field) => {
    const tag = field.type.kind === 'choice' ? `Always "${field.type.choices.join('" or "')}".` : '';
    return item(field.name, field.description || tag);
  });
  return `${head}\n\n${fields.join('\n')}`;
}

function describeFunction({ name, description, params }: FunctionModel): string[] {
  const notes = params.filter((param) => param.description).map((param) => item(param.name, param.description));
  return [`### ${code(name)}`, fenced(`{{signature.${name}}}`), prose(description), notes.join('\n')];
}

function item(name: string, description: string): string {
  return `- ${code(name)}${description && `: ${prose(description)}`}`;
}

/** As code, null is put into the student's language. Braces in a description are no placeholder. */
function prose(description: string): string {
  return description
    .replace(/(?<!`)\bnull\b(?!`)/gi, '`null`')
    .replace(/\{\{(?= *[#^/]? *[A-Za-z][\w.-]* *\}\})/g, '\\{{');
}

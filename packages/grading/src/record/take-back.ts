import { InputError, listOf, quote, suggest } from '@ludus/core';
import path from 'node:path';
import { ofKind, standing, type Fact } from './facts.js';
import type { TermRecord } from './record.js';

/**
 * `reference` is a fact's number, from 1, or a file's name, which stands for the last one of that name at the stage.
 * An earlier version of a sheet then counts again. It gives the fact that was taken back.
 */
export function takeBack(record: TermRecord, reference: string, stage: number | undefined): Fact {
  const open = ofKind(
    standing(record.facts),
    'download',
    'roster',
    'times',
    'teams',
    'marks',
    'tracks',
    'import',
    'regrade',
  );
  const candidates = open.filter(({ stages }) => stage === undefined || stages.includes(stage));
  const [name, folder] = [path.basename(reference), path.basename(path.dirname(reference))];
  const named = [
    candidates.filter(({ source }) => source === `${folder}/${name}`),
    candidates.filter(({ source }) => path.posix.basename(source) === name),
  ].find((some) => some.length > 0);
  const [, number] = /^#?(\d+)$/.exec(reference) ?? [];
  const fact = named?.at(-1) ?? candidates.find((one) => one === record.facts[Number(number) - 1]);
  if (!fact) {
    const where = stage === undefined ? 'The record' : `Stage ${stage}`;
    const names = [...new Set(candidates.map(({ source }) => source))];
    throw new InputError(
      `${where} has no ${quote(reference)} to take back. ${number ? 'See "ludus record list".' : suggest(reference, names)}`,
    );
  }
  const others = named?.filter(({ stages }) => stages.join() !== fact.stages.join()) ?? [];
  if (others.length > 0) {
    const stages = [...new Set([...others, fact].flatMap((one) => one.stages))].sort((a, b) => a - b);
    throw new InputError(
      `${fact.source} was given for stages ${listOf(stages)}. Say which with --stage, or give its number from "ludus record list".`,
    );
  }
  record.add({ kind: 'take-back', source: fact.source, stages: fact.stages, fact: fact.id });
  return fact;
}

import { listOf } from '@ludus/core';
import type { Files, Project } from '../../src/project.js';

interface OpenedWork {
  readonly files: Files;
  readonly project: Project;
  readonly change: (files: Files, label: string) => void;
  readonly say: (notice: { text: string }) => void;
}

/** A newer studio file may provide a file that has the name of one of the student's, and would run in its place. */
export function renameClashes({ files, project, change, say }: OpenedWork): void {
  const clashes = Object.keys(files).filter((name) => Object.hasOwn(project.given, name));
  if (clashes.length === 0) return;
  const freeName = (name: string): string => {
    const next = name.replace(/[^/]*$/, 'my_$&');
    return Object.hasOwn(files, next) || Object.hasOwn(project.given, next) ? freeName(next) : next;
  };
  const renamed = Object.entries(files).map(
    ([name, text]) => [clashes.includes(name) ? freeName(name) : name, text] as const,
  );
  change(Object.fromEntries(renamed), 'Before your course provided a file of the same name');
  say({
    text: `Your course now provides ${listOf(clashes)}, so yours is now called ${listOf(clashes.map(freeName))}. Change your imports to match.`,
  });
}

import type { QuestionCase } from '@ludus/core';
import type { NamedType, TypeModel } from '@ludus/core/codegen';
import type { ProjectCourse } from './project-course.js';

/** What `ludus new` writes for one `--lang`, beside the game's starter and handouts. */
export interface ProjectTemplate {
  readonly title: string;
  readonly playerFile: string;
  /** By path, with forward slashes. */
  files(contents: Contents): Record<string, string>;
  /** For the project's README, in Markdown. */
  notes(contents: Contents): string;
}

export interface Contents {
  readonly course: ProjectCourse;
  readonly model: TypeModel;
  /** Those that the course's own stages bring. */
  readonly addedTypes: readonly NamedType[];
  /** The number of the course's first stage. */
  readonly first: number;
  /** Some of that stage's questions, if it asks any. */
  readonly samples: readonly QuestionCase[];
}

export function jsonFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

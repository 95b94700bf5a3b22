import { makeHandouts } from '@ludus/runner/project';
import { article, pageName } from '../handouts/article.js';
import type { HandoutDrawing } from '../handouts/drawing.js';
import { titleOf } from '../handouts/site.js';
import type { StudentProject } from './student-project.js';

export interface HandoutArticle {
  /** What a link to it is called. */
  readonly name: string;
  readonly title: string;
  /** The number of the stage that it sets. */
  readonly stage?: number;
  readonly html: string;
}

/** A project's handouts, for a page that has a frame of its own around them. */
export async function handoutArticles(
  { course, language }: StudentProject,
  drawing: HandoutDrawing,
): Promise<HandoutArticle[]> {
  const handouts = await makeHandouts(course, language);
  const names = new Set(handouts.map(({ name }) => name));
  return handouts.map((one) => ({
    name: pageName(one.name),
    title: titleOf(one),
    stage: one.stage,
    html: article(one, names, drawing),
  }));
}

import { loadResources, textsOf, type Game, type QuestionCase } from '@ludus/core';

const SAMPLES_PER_QUESTION = 3;

/** The first cases of each of stage 1's questions, which are the simplest. A project has them to try with no Ludus. */
export async function sampleCases(game: Game): Promise<QuestionCase[]> {
  const [stage] = game.stages;
  if (!stage) return [];
  const resources = textsOf(await loadResources(game));
  const chosen: QuestionCase[] = [];
  for (let index = 0; index < stage.defaults.cases; index++) {
    const made = stage.makeCase({ index, seed: `sample-${index}`, settings: stage.defaults, resources });
    if (made.kind !== 'question') continue;
    if (chosen.filter(({ question }) => question === made.question).length < SAMPLES_PER_QUESTION) chosen.push(made);
  }
  return chosen;
}

import {
  casesNeeded,
  isSettled,
  loadResources,
  playBack,
  playMatch,
  textsOf,
  unwrap,
} from '../../packages/core/dist/index.js';

/** On how many of `seeds` course seeds a reference bot passes a stage of matches, by the stage's own cases and judge. */
export async function seedsPassed(game, bot, { stage: number = 4, seeds = 50 } = {}) {
  const stage = game.stages[number - 1];
  const settings = stage.defaults;
  const resources = textsOf(await loadResources(game));
  let passed = 0;
  for (let course = 0; course < seeds; course++) {
    const credits = [];
    while (credits.length < settings.cases && !isSettled(settings, credits)) {
      const seed = `course-${course}-${credits.length}`;
      const made = stage.makeCase({ index: credits.length, seed, settings, resources });
      const players = Array.from({ length: made.players }, (_, seat) => (seat === made.seat ? bot : settings.opponent));
      const replay = await playMatch(game, { players, seed, options: { ...settings.options, ...made.options } });
      const verdict = made.judge(unwrap(playBack(game, replay)));
      credits.push(verdict.passed ? 1 : (verdict.credit ?? 0));
    }
    if (credits.filter((credit) => credit === 1).length >= casesNeeded(settings)) passed++;
  }
  return passed;
}

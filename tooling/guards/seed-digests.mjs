// Where a grade's chance comes from: the generator, the seeds that players get, and the seeds of graded cases.
import { importFrom } from '../checkout.mjs';
import { digest } from './digest.mjs';

export async function seedDigests(checkout) {
  const core = await importFrom(checkout, '@ludus/core');
  const runner = await importFrom(checkout, '@ludus/runner');
  const grading = await importFrom(checkout, '@ludus/grading');
  const gamePackage = runner.findGames(checkout).find(({ name }) => name === 'quoridor');
  const syllabus = await grading.openSyllabus(grading.DEFAULT_COURSE, gamePackage);
  const files = [
    ['player.py', Buffer.from('pass\n')],
    ['lib/Šárka.bin', Buffer.from([0, 255, 13, 10])],
    ['empty', Buffer.alloc(0)],
  ];
  const digests = {
    ...randomDigests(core),
    ...(await matchDigests(core, syllabus.game)),
    hashSource: runner.hashSource(files),
  };

  const conditions = { limits: runner.DEFAULT_LIMITS, sandbox: false };
  const player = { name: 'pinned', hash: 'the hash of the code', language: 'python', bytes: 1 };
  const exam = { syllabus, player, conditions, pool: poolOfBots(core, syllabus.game) };
  for (const stage of syllabus.stages) {
    const fewer = { ...stage, ruleCases: [], settings: { ...stage.settings, cases: 3, fullCredit: 1, noCredit: 0 } };
    const { evidence } = await grading.gradeStage(exam, fewer, 'a made-up secret');
    digests[`graded seeds of stage ${stage.number}`] = evidence.seeds;
  }
  return digests;
}

function randomDigests({ createRandom }) {
  const letters = [...'abcdefghij'];
  const draws = {
    float: (random) => random.float(),
    // The large bound makes it draw again about every other time.
    int: (random) => [random.int(6), random.int(2 ** 31 + 1)],
    pick: (random) => random.pick(letters),
    shuffle: (random) => random.shuffle(letters),
  };
  return Object.fromEntries(
    Object.entries(draws).map(([name, draw]) => {
      const streams = [createRandom('pinned'), createRandom('pinned', 'a label'), createRandom(7), createRandom('Š')];
      return [`createRandom: ${name}`, digest(streams.map((random) => Array.from({ length: 50 }, () => draw(random))))];
    }),
  );
}

/** Four players note their seeds and then forfeit, so that the stand-ins play too. */
async function matchDigests({ playMatch }, game) {
  const seeds = [];
  const noter = () => ({ init: ({ seat, seed }) => void (seeds[seat] = seed), move: () => 'no move', update() {} });
  await playMatch(game, { players: [noter(), noter(), noter(), noter()], seed: 'pinned' });
  const { moves } = await playMatch(game, { players: [noter(), noter(), 'basic', 'basic'], seed: 'pinned' });
  return { 'setup.seed': seeds, "stand-ins' moves": digest(moves.map(({ text }) => text)) };
}

/** It starts no player: the basic bot plays in its place, and questions get no answer. */
function poolOfBots({ playMatch }, game) {
  return {
    capacity: 1,
    ask: async () => ({ value: null, output: '', cpuMs: 0, strain: [0] }),
    async play({ players, seed, options }) {
      const replay = await playMatch(game, { players: players.map(() => 'basic'), seed, options });
      return { replay, cpuMs: 0, strain: players.map(() => 0) };
    },
  };
}

import { createHash, randomBytes } from 'node:crypto';
import { at, plural, type OptionText, type Replay, shownName } from '@ludus/core';
import { printable } from '@ludus/grading';
import { inOrder } from '@ludus/runner';
import { SequentialTest } from '@ludus/tournament';
import { duel, faultsIn, optionsFor, percent, playOn, pointsOf, working } from '../duel.js';
import { openPool } from '../pool.js';
import { Progress } from '../progress.js';
import { colors, say, sayJson, table } from '../terminal.js';
import { buildSettings, conditionsFor, contestant, openWorkspace, type RunOptions } from '../workspace.js';

export interface CompareOptions extends RunOptions {
  readonly confidence: number;
  readonly margin: number;
  readonly maxPairs: number;
  readonly seed?: string;
  readonly set?: OptionText;
}

export async function run(a: string, b: string, options: CompareOptions): Promise<number> {
  const { confidence, margin, maxPairs, seed = randomBytes(4).toString('hex') } = options;
  const workspace = await openWorkspace(options, [a, b], { needs: 'types' });
  const conditions = conditionsFor(workspace, options);
  const gameOptions = await optionsFor(workspace, 2, options.set);
  const build = buildSettings(workspace, conditions);
  const players = (await Promise.all([a, b].map((name) => contestant(name, build)))).map(working);

  const comparison = new SequentialTest({ error: 1 - confidence / 100, margin: margin / 100 });
  const tallies = [a, b].map((player) => ({ player, won: 0, drawn: 0, lost: 0, forfeits: 0 }));
  const different = new Set<string>();
  let forfeited: Replay | undefined;
  const progress = new Progress('Pairs, at most');
  const pool = await openPool(options);
  try {
    const play = playOn(pool, workspace, conditions, gameOptions);
    // Counting in order matters: quick games are often lost ones, and would otherwise be counted first.
    const duels = inOrder(new Array(maxPairs).keys(), pool.capacity * 2, (index) =>
      duel(play, at(players, 0), at(players, 1), `${seed}-${index + 1}`),
    );
    for await (const { share, replays } of duels) {
      comparison.add(share);
      different.add(fingerprint(replays));
      for (const [swap, replay] of replays.entries()) {
        for (const [player, tally] of tallies.entries()) {
          const seat = (player + swap) % 2;
          tally[at(['lost', 'drawn', 'won'] as const, pointsOf(replay, seat) * 2)]++;
          if (!at(replay.seats, seat).fault?.forfeit) continue;
          tally.forfeits++;
          forfeited ??= replay;
        }
      }
      if (comparison.verdict()) break;
      progress.update(comparison.pairs, maxPairs);
    }
  } finally {
    progress.clear();
    await pool.close();
  }

  const { pairs, share } = comparison;
  const { low, high } = comparison.interval();
  if (options.json) {
    const verdict = comparison.verdict() ?? 'undecided';
    sayJson({
      verdict,
      confidence,
      margin,
      seed,
      pairs,
      differentPairs: different.size,
      share,
      low,
      high,
      players: tallies,
    });
    return 0;
  }
  if (forfeited) say('The first forfeit, which counts as a loss:', '', faultsIn(workspace, forfeited), '');
  say(
    `${plural(pairs, 'deal')} of ${workspace.game.title}, each played from both seats, from seed ${seed}:`,
    table(
      ['player', 'won', 'drawn', 'lost', 'forfeits'],
      tallies.map(({ player, won, drawn, lost, forfeits }) => [
        printable(shownName(player)),
        won,
        drawn,
        lost,
        forfeits,
      ]),
    ),
    '',
    ...conclude(comparison, printable(shownName(a)), printable(shownName(b)), options),
  );
  if (different.size <= pairs / 2)
    say(
      '',
      `Take care: many of these games were the same, move for move (${plural(different.size, 'different pair')} in ${pairs}).`,
      'The result holds for those games only. An option that varies the start would tell you more.',
    );
  return 0;
}

function conclude(comparison: SequentialTest, a: string, b: string, { confidence, margin }: CompareOptions): string[] {
  const { bold } = colors();
  const verdict = comparison.verdict();
  const { low, high } = comparison.interval();
  const range = `${a} took ${percent(comparison.share)} of the points. In the long run, expect between ${percent(low)} and ${percent(high)}.`;
  if (verdict === undefined)
    return [bold('Too close to call from so few games.'), range, 'To play on for longer, raise --max-pairs.'];
  const sure = `This is ${confidence}% sure: luck misleads this test at most 1 time in ${Math.floor(100 / (100 - confidence) + 1e-6)}.`;
  if (verdict === 'even')
    return [bold(`They are about even: neither takes more than ${50 + margin}% of the points.`), range, sure];
  return [bold(verdict === 'stronger' ? `${a} is stronger than ${b}.` : `${b} is stronger than ${a}.`), range, sure];
}

function fingerprint(replays: readonly Replay[]): string {
  const moves = replays.map((replay) => replay.moves.map(({ text }) => text));
  return createHash('sha256').update(JSON.stringify(moves)).digest('base64');
}

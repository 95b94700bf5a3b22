import { randomBytes } from 'node:crypto';
import {
  at,
  InputError,
  isBotChoice,
  loadResources,
  playBack,
  shownName,
  startGame,
  textsOf,
  unwrap,
  type Replay,
} from '@ludus/core';
import { printable } from '@ludus/grading';
import { createLocalPool, inOrder, type AnyContestant } from '@ludus/runner';
import { describeFaults, describeMatch } from '../match-text.js';
import { Progress } from '../progress.js';
import { isLive, playAgain, type PlayOptions } from '../play-options.js';
import { numbered, saveReplay, summarize } from '../replay-file.js';
import { colors, say, sayJson, table } from '../terminal.js';
import { buildSettings, conditionsFor, contestant, openWorkspace } from '../workspace.js';

export async function run(names: readonly string[], options: PlayOptions): Promise<number> {
  const workspace = await openWorkspace(options, names, { needs: 'types' });
  const { game, gamePackage, resources } = workspace;
  const { games, seed = randomBytes(4).toString('hex') } = options;
  const texts = textsOf(await loadResources(game, resources));
  unwrap(startGame(game, { players: names.length, seed, options: workspace.options, resources: texts }));
  if (options.debug && (games > 1 || names.filter((name) => !isBotChoice(name) && !isLive(name)).length !== 1)) {
    throw new InputError(
      '--debug follows one player of yours through one game. Give the other seats to reference bots.',
    );
  }
  if (options.watch || names.some(isLive)) return (await import('./play-live.js')).playLive(workspace, names, options);
  const conditions = conditionsFor(workspace, options);
  const players: AnyContestant[] = await Promise.all(
    names.map((name) => contestant(name, buildSettings(workspace, conditions))),
  );

  const shift = (index: number): number => (options.rotate ? index % names.length : 0);
  const pool = createLocalPool({ jobs: options.jobs });
  const play = async (index: number): Promise<{ index: number; replay: Replay }> => {
    const seated = players.map((_, seat) => at(players, (seat + names.length - shift(index)) % names.length));
    const matchSeed = index === 0 ? seed : `${seed}-${index + 1}`;
    const { replay } = await pool.play({
      game: gamePackage,
      conditions,
      players: seated,
      seed: matchSeed,
      options: workspace.options,
      resources,
    });
    return { index, replay };
  };

  const tallies = names.map((name) => ({ name, won: 0, drawn: 0, lost: 0, faults: 0, score: 0 }));
  const matches: object[] = [];
  const progress = new Progress('Playing');
  let featured: Replay | undefined;
  try {
    for await (const { index, replay } of inOrder(new Array(games).keys(), pool.capacity * 4, play)) {
      if (options.replay !== undefined)
        saveReplay(games === 1 ? options.replay : numbered(options.replay, index + 1), replay);
      if (options.json) matches.push(summarize(replay));
      if (games === 1 || replay.seats.some(({ fault }) => fault)) featured ??= replay;
      for (const [player, tally] of tallies.entries()) {
        const { rank, score, fault } = at(replay.seats, (player + shift(index)) % names.length);
        const shared = replay.seats.filter((seat) => seat.rank === 1).length > 1;
        tally[rank > 1 || fault?.forfeit ? 'lost' : shared ? 'drawn' : 'won']++;
        tally.faults += fault ? 1 : 0;
        tally.score += score;
      }
      progress.update(index + 1, games);
    }
  } finally {
    progress.clear();
    await pool.close();
  }

  if (options.json) {
    sayJson({ matches });
    return 0;
  }
  if (featured) {
    const playback = unwrap(playBack(game, featured));
    say(
      games === 1
        ? describeMatch(game, playback)
        : `The first game with a fault:\n\n${describeFaults(game, playback).join('\n\n')}`,
      '',
    );
    say(`${colors().dim('To play this game again:')} ${playAgain(workspace, featured, options)}`);
    say(colors().dim('Add --watch to see it in your browser.'));
  }
  if (games > 1) {
    const rows = tallies.map(({ name, won, drawn, lost, faults, score }) => [
      printable(shownName(name)),
      won,
      drawn,
      lost,
      faults,
      (score / games).toFixed(1),
    ]);
    say(
      ...(featured ? [''] : []),
      `${games} games of ${game.title}, from seed ${seed}:`,
      table(['player', 'won', 'drawn', 'lost', 'faults', 'mean score'], rows),
    );
  }
  if (options.replay !== undefined)
    say(`Saved as ${games === 1 ? options.replay : `${numbered(options.replay, 1)} and so on`}.`);
  return 0;
}

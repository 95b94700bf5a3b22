import {
  InputError,
  loadResources,
  playMove,
  plural,
  shownName,
  startGame,
  stateAfter,
  textsOf,
  unwrap,
  type Game,
  type OptionText,
  type Replay,
} from '@ludus/core';
import { wrapText } from '@ludus/core/codegen';
import { explain, indent, printable } from '@ludus/grading';
import { describeResult } from '../match-text.js';
import { openReplay } from '../replay-file.js';
import { colors, say, sayJson } from '../terminal.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

const LISTED_MOVES = 200;

interface Options extends GlobalOptions {
  readonly at?: number;
  readonly players?: number;
  readonly seed?: string;
  readonly set?: OptionText;
  readonly moves?: string;
}

interface Start {
  readonly game: Game;
  readonly state: unknown;
  readonly played: number;
  /** Set when the position is the end of a saved match. */
  readonly ended?: Replay;
}

export async function run(file: string | undefined, options: Options): Promise<number> {
  const start = file === undefined ? await newGame(options) : await savedGame(file, options);
  const { game, ended } = start;
  let { state, played } = start;
  let refusal;
  for (const text of options.moves?.match(/\S+/g) ?? []) {
    const step = playMove(game, state, text);
    if (!step.ok) {
      refusal = { move: played + 1, text, code: step.code, message: step.message, rule: step.rule };
      break;
    }
    [state, played] = [step.value.state, played + 1];
  }

  const turn = ended ? null : game.turn(state);
  const legal = turn === null ? [] : game.moves(state).map((move) => game.formatMove(move));
  const standings = ended?.seats ?? game.standings(state);
  if (options.json) {
    const result = ended && { seats: ended.seats };
    sayJson({
      turn,
      legal,
      scores: standings.map(({ score }) => score),
      ranks: standings.map(({ rank }) => rank),
      position: game.position(state),
      ...result,
      error: refusal,
    });
  } else {
    say(game.draw(state).trimEnd(), '');
    if (ended) say(...faultsOf(ended), describeResult(ended));
    else if (turn === null) say(`The game is over after ${plural(played, 'move')}.`);
    else if (!refusal) say(`Seat ${turn} has ${plural(legal.length, 'legal move')}:`, indent(listMoves(legal), 2));
  }
  if (!refusal) return 0;
  process.stderr.write(
    `${explain({ ...refusal, message: `Move ${refusal.move} is illegal. ${refusal.message}` }, colors(process.stderr))}\n`,
  );
  return 1;
}

async function newGame(options: Options): Promise<Start> {
  if (options.at !== undefined) throw new InputError('--at needs a replay to look into.');
  const workspace = await openWorkspace(options, [], { needs: 'rules' });
  const { game } = workspace;
  const { players = game.playerCounts.includes(2) ? 2 : (game.playerCounts[0] ?? 1), seed = '1' } = options;
  const resources = textsOf(await loadResources(game, workspace.resources));
  return { game, state: unwrap(startGame(game, { players, seed, options: workspace.options, resources })), played: 0 };
}

async function savedGame(file: string, options: Options): Promise<Start> {
  if (options.players !== undefined || options.seed !== undefined || options.set) {
    throw new InputError('A replay has its own players, seed and options. Leave out --players, --seed and --set.');
  }
  const { game, playback } = await openReplay(file);
  const { length } = playback.steps;
  const { at: played = length } = options;
  if (played > length) throw new InputError(`${file} has only ${plural(length, 'move')}.`);
  return {
    game,
    state: stateAfter(playback, played),
    played,
    ...(played === length && !options.moves && { ended: playback.replay }),
  };
}

function faultsOf({ seats }: Replay): string[] {
  return seats.flatMap(({ player, fault }, seat) =>
    fault
      ? [
          `${printable(shownName(player))} (seat ${seat}), after move ${fault.afterMoves}:`,
          indent(explain(fault, colors()), 2),
          '',
        ]
      : [],
  );
}

function listMoves(legal: readonly string[]): string {
  const more = legal.length > LISTED_MOVES ? [`… and ${legal.length - LISTED_MOVES} more. --json lists them all.`] : [];
  return [...wrapText(legal.slice(0, LISTED_MOVES).join(' '), 78), ...more].join('\n');
}

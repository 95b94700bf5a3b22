// A game for 1 to 4 with all that tic-tac-toe lacks: a deal, options, a resource, a service and held-back updates.
// Each round, every seat bids a digit and scores it. The bids are told once all are in.
import * as z from 'zod';
import {
  accept,
  createRandom,
  integerOption,
  legalGamesStage,
  quote,
  rankScores,
  refuse,
  setupSchema,
  updateSchema,
  type BaseSetup,
  type Game,
  type Player,
} from '../src/index.js';

export interface Bid {
  amount: number;
}
export interface Told {
  seat: number;
  move: Bid;
  text: string;
}
export interface Auction {
  readonly players: number;
  readonly rounds: number;
  readonly prizes: readonly string[];
  readonly bids: readonly number[];
}
export interface SealedBids {
  state: Auction;
  options: { rounds: number };
  setup: BaseSetup & { rounds: number };
  move: Bid;
  update: Told;
  position: { told: number };
  view: { told: number };
}

const told = ({ bids, players }: Auction): number => bids.length - (bids.length % players);
const turn = ({ bids, players, rounds }: Auction): number | null =>
  bids.length < players * rounds ? bids.length % players : null;

function randomBot(): Player<SealedBids['setup'], Bid, Told> {
  let random = createRandom(0);
  return {
    init: (setup) => void (random = createRandom(setup.seed)),
    move: () => ({ amount: random.int(9) }),
    update() {},
  };
}

const move = z
  .object({ amount: z.int().min(0).max(9).describe('The bid.') })
  .meta({ title: 'Move', description: 'A bid.' });

export const sealedBids: Game<SealedBids> = {
  name: 'bids',
  title: 'Sealed bids',
  summary: 'Bid high.',
  rulesVersion: 1,
  playerCounts: [1, 2, 3, 4],
  notation: 'a digit',
  options: { rounds: integerOption('How many rounds.', 1, 50, 3) },
  schemas: {
    setup: setupSchema({ rounds: z.int().describe('How many rounds.') }),
    move,
    update: updateSchema(move),
    position: z
      .object({ told: z.int().describe('Bids told so far.') })
      .meta({ title: 'Position', description: 'What is public.' }),
    questions: {},
    services: {
      catalog: {
        title: 'Catalog',
        description: 'What is on sale.',
        functions: { prize: { description: 'The prize of a round.', params: { round: z.int() }, returns: z.string() } },
      },
    },
  },
  resources: {
    prizes: {
      description: 'One prize to a line.',
      builtIn: async () => 'apple\nbook\ncandle\ndrum\neasel\nflute',
      clean: (text) => (text.trim() === '' ? refuse('empty', 'It has no prize.') : accept(text.trim().toLowerCase())),
      excerpt: (start) => start.prizes.toSorted().join('\n'),
    },
  },
  start: ({ players, options, random, resources }) =>
    accept({ players, rounds: options.rounds, prizes: random.shuffle(resources.prizes!.split('\n').sort()), bids: [] }),
  setup: ({ rounds }) => ({ rounds }),
  openServices: ({ prizes }) => ({
    catalog: {
      prize: (round: number) =>
        round in prizes ? accept(prizes[round]) : refuse('no-prize', `Round ${round} has no prize.`),
    },
  }),
  maxMoves: ({ players, rounds }) => players * rounds,
  turn,
  moves: (state) => (turn(state) === null ? [] : Array.from({ length: 10 }, (_, amount) => ({ amount }))),
  play(before, { amount }) {
    const state = { ...before, bids: [...before.bids, amount] };
    const revealed = state.bids.slice(told(before), told(state));
    return accept({
      state,
      updates: revealed.map((bid, seat) => ({ seat, move: { amount: bid }, text: String(bid) })),
    });
  },
  standings: ({ bids, players }) =>
    rankScores(
      Array.from({ length: players }, (_, seat) =>
        bids.reduce((sum, bid, i) => (i % players === seat ? sum + bid : sum), 0),
      ),
    ),
  parseMove: (text) =>
    /^\d$/.test(text) ? accept({ amount: Number(text) }) : refuse('bad-bid', `${quote(text)} is not a bid.`),
  formatMove: ({ amount }) => String(amount),
  draw: (state) => `Bids: ${state.bids.slice(0, told(state)).join(' ')}`,
  observe: (state) => ({ told: told(state) }),
  position: (state) => ({ told: told(state) }),
  comparePosition: (claimed, state) =>
    claimed.told === told(state) ? undefined : `has ${claimed.told} bids, not ${told(state)}.`,
  bots: { random: randomBot, basic: randomBot, strong: randomBot },
  stages: [legalGamesStage({ goal: 'Bid.', playerCounts: [1, 2, 3, 4], cases: 10, position: 'required' })],
};

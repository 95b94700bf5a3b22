// All that a game puts into a grade: its stages' settings and cases on both tracks, and its bots' moves.
import { importFrom } from '../checkout.mjs';
import { digest } from './digest.mjs';

/** The strong bots search, so only their openings are followed. */
const STRONG_MOVES = 12;
/** A good solo player can go on for thousands of moves. */
const MOVES = 200;

export async function gamesOf(checkout) {
  return (await importFrom(checkout, '@ludus/runner')).findGames(checkout);
}

export async function gameDigests(checkout, gamePackage) {
  const core = await importFrom(checkout, '@ludus/core');
  const { loadGame } = await importFrom(checkout, '@ludus/runner');
  const game = await loadGame(gamePackage);
  const resources = core.textsOf(await core.loadResources(game));
  const digests = {};

  for (const track of ['player', 'engine']) {
    const { stages } = await loadGame({ ...gamePackage, track });
    const extra = track === 'player' ? (game.extraStages ?? []) : [];
    for (const [index, stage] of [...stages, ...extra].entries()) {
      const name = `${track} stage ${index < stages.length ? index + 1 : stage.id}`;
      const { points, cases, fullCredit, noCredit, opponent, options } = stage.defaults;
      digests[`${name}: settings`] = digest([points, cases, fullCredit, noCredit, opponent, options, stage.maxBytes]);
      digests[`${name}: cases`] = digest(casesOf(core, game, stage, resources, name));
      const set = stage.ruleCases?.(options) ?? [];
      if (set.length > 0)
        digests[`${name}: set positions`] = digest(
          set.map(({ made, players, seat, options }) => (made ? [made.question, made.args] : [players, seat, options])),
        );
    }
  }
  for (const bot of ['random', 'basic', 'strong', ...(game.scaledBot ? ['strong:2'] : [])]) {
    for (const players of game.playerCounts)
      digests[`${bot} bot, table of ${players}`] = digest(await movesOf(core, game, bot, players));
  }
  return digests;
}

function casesOf(core, game, stage, resources, label) {
  const settings = stage.defaults;
  return Array.from({ length: settings.cases }, (_, index) => {
    const seed = `${label} case ${index + 1}`;
    const made = stage.makeCase({ index, seed, settings, resources });
    const { kind, title, question, args, expected, players, seat, options, position } = made;
    if (kind === 'question') return { kind, title, question, args, expected };
    const start = core.startGame(game, { players, seed, options: { ...settings.options, ...options }, resources });
    return { kind, players, seat, options, position, setup: game.setup(core.unwrap(start), seat) };
  });
}

async function movesOf(core, game, bot, players) {
  const most = bot.startsWith('strong') ? STRONG_MOVES : MOVES;
  const shortened = { ...game, maxMoves: (state) => Math.min(game.maxMoves(state), most) };
  const { moves, seats } = await core.playMatch(shortened, { players: Array(players).fill(bot), seed: 'pinned' });
  return [moves.map(({ seat, text }) => [seat, text]), seats.map(({ rank, score }) => [rank, score])];
}

// Who plays next on a ladder.
import { isBotName, type BotChoice } from '@ludus/core';
import type { Arena } from '../arena.js';
import { ANCHOR, chanceOfWinning, LANDMARK_GAMES, type Pair } from './ratings.js';

/** A version with fewer games is still being placed. */
export const PLACEMENT_GAMES = 8;
/** A version stops looking for games once its rating is known this closely, or it has had this many. */
const SETTLED_MARGIN = 60;
const MOST_GAMES = 200;
const MOST_GAMES_OF_A_PAIR = 40;
/** A game that one side wins 97 times in 100 says too little to be worth playing. */
const LEAST_SURPRISE = 0.03;

export interface RatedVersion {
  readonly version: number;
  readonly bot: BotChoice | null;
  readonly rating: number | null;
  readonly margin: number | null;
  readonly games: number;
}

export interface Pairing {
  readonly players: readonly [RatedVersion, RatedVersion];
  readonly isPlacement: boolean;
}

/** Nothing, when there is nothing to learn. `busy` are the versions that are playing now. */
export function nextPairing({ db }: Arena, competition: number, busy: ReadonlySet<number>): Pairing | undefined {
  const versions = db.all<RatedVersion>(
    `SELECT versions.id AS version, bot, rating, margin, games FROM entries JOIN versions ON versions.id = active_version
     WHERE competition_id = ? AND appears ORDER BY games, versions.id`,
    competition,
  );
  const gamesWith = (version: number): Map<number, number> =>
    new Map(
      db
        .all<Pair>('SELECT a, b, games FROM pairs WHERE a = ? OR b = ?', version, version)
        .map(({ a, b, games }) => [a === version ? b : a, games]),
    );
  return choosePairing(versions, gamesWith, busy);
}

/** `versions` come with the fewest games first. */
function choosePairing(
  versions: readonly RatedVersion[],
  gamesWith: (version: number) => ReadonlyMap<number, number>,
  busy: ReadonlySet<number>,
): Pairing | undefined {
  const anchor = versions.find(({ bot }) => bot === ANCHOR.bot);
  if (!anchor || versions.every(({ bot }) => bot !== null)) return undefined;
  const free = versions.filter(({ version }) => !busy.has(version));
  const teams = free.filter(({ bot }) => bot === null);
  const opponentOf = (seeker: RatedVersion, least: number): RatedVersion | undefined => {
    const played = gamesWith(seeker.version);
    let best: { candidate: RatedVersion; worth: number } | undefined;
    for (const candidate of versions) {
      const games = played.get(candidate.version) ?? 0;
      const chance = chanceOfWinning((seeker.rating ?? ANCHOR.rating) - (candidate.rating ?? ANCHOR.rating));
      const surprise = chance * (1 - chance);
      if (candidate === seeker || games >= MOST_GAMES_OF_A_PAIR || surprise < least) continue;
      // A close game says most; so does a new opponent, and one whose own strength is known.
      const worth = surprise / (1 + games / 4) / (1 + ((candidate.margin ?? 1000) / 600) ** 2);
      if (!best || worth > best.worth) best = { candidate, worth };
    }
    return best?.candidate;
  };

  const newcomer = teams.find(({ games }) => games < PLACEMENT_GAMES);
  const placer = newcomer && (newcomer.games === 0 ? anchor : opponentOf(newcomer, 0));
  if (newcomer && placer) return { players: [newcomer, placer], isPlacement: true };

  for (const landmark of free.filter(({ bot }) => bot !== null && bot !== ANCHOR.bot)) {
    // Against the anchor, a bot with a longer search would win no more often than the strong one does.
    const partner = isBotName(landmark.bot) ? anchor : versions.find(({ bot }) => bot === 'strong');
    if (partner && (gamesWith(partner.version).get(landmark.version) ?? 0) < LANDMARK_GAMES)
      return { players: [landmark, partner], isPlacement: false };
  }

  for (const seeker of teams) {
    if (seeker.games >= MOST_GAMES || (seeker.margin ?? Infinity) <= SETTLED_MARGIN) continue;
    const opponent = opponentOf(seeker, LEAST_SURPRISE);
    if (opponent) return { players: [seeker, opponent], isPlacement: false };
  }
  return undefined;
}

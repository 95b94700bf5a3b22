import { accept, type Checked } from '../checked.js';
import type { Game } from '../game.js';
import type { Random } from '../random.js';
import { playMove } from '../match/referee.js';

const MUTANTS = 30;
const LEGAL_OF_A_KIND = 5;
const ILLEGAL_OF_A_KIND = 2;

export function verdictOn(game: Game, state: unknown, move: unknown): Checked<null> {
  const played = playMove(game, state, move);
  return played.ok ? (game.engine?.objection?.(state, move) ?? accept(null)) : played;
}

/** Moves to judge in one position: a few of each legal kind, and a few for each rule that can be broken there. */
export function chooseTries(game: Game, state: unknown, earlier: readonly unknown[], random: Random): unknown[] {
  const candidates = game.engine?.nearMisses?.(state, random) ?? mutants(game, state, earlier, random);
  const distinct = new Map(candidates.map((move) => [JSON.stringify(move), move]));
  const taken = new Map<string, number>();
  return random.shuffle([...distinct.values()]).filter((move) => {
    const verdict = verdictOn(game, state, move);
    const kind = verdict.ok ? `legal ${Object.keys(move as object).join()}` : verdict.code;
    const count = taken.get(kind) ?? 0;
    taken.set(kind, count + 1);
    return count < (verdict.ok ? LEGAL_OF_A_KIND : ILLEGAL_OF_A_KIND);
  });
}

function mutants(game: Game, state: unknown, earlier: readonly unknown[], random: Random): unknown[] {
  const legal = game.moves(state);
  const changed = Array.from({ length: MUTANTS }, (_, index) =>
    mutate(random.pick(legal), random.pick(index % 2 === 0 && earlier.length > 0 ? earlier : legal), random),
  );
  return [random.pick(legal), ...earlier.slice(-2), ...changed].filter(
    (move) => game.schemas.move.safeParse(move).success,
  );
}

/** Changes one part of a value: a number by a little, or anything to the donor's part of the same name. */
function mutate(value: unknown, donor: unknown, random: Random): unknown {
  if (typeof value === 'number' && random.int(2) === 0) return value + random.pick([-2, -1, 1, 2]);
  if (!(value instanceof Object) || Array.isArray(value) || Object.keys(value).length === 0) return donor ?? value;
  const [key, part] = random.pick<[string, unknown]>(Object.entries(value));
  return { ...value, [key]: mutate(part, donor instanceof Object ? Reflect.get(donor, key) : undefined, random) };
}

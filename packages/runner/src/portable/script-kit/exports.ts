export type Exports = Record<string, unknown>;

/** The functions may be exported one by one, or as the methods of an exported class or object. */
export function playerIn(exports: unknown): Exports {
  const made = (value: unknown): unknown =>
    typeof value === 'function' && typeof value.prototype?.move === 'function' ? Reflect.construct(value, []) : value;
  const plays = (value: unknown): value is Exports =>
    value instanceof Object && typeof Reflect.get(value, 'move') === 'function';
  const all = Object(made(exports)) as Exports;
  if (typeof all.move === 'function') return all;
  for (const candidate of [all.default, all.Player, all.player, ...Object.values(all)]) {
    const player = made(candidate);
    if (plays(player)) return player;
  }
  // With no move() anywhere, the default export is still the best place to look for misspelt names and for answers.
  const fallback = typeof exports === 'function' ? exports : (all.default ?? all);
  return Object(
    typeof fallback === 'function' && /^class\b/.test(String(fallback)) ? Reflect.construct(fallback, []) : fallback,
  ) as Exports;
}

export function functionsOf(player: Exports): string[] {
  const names = new Set<string>();
  for (
    let object: object | null = player;
    object && object !== Object.prototype && object !== Function.prototype;
    object = Object.getPrototypeOf(object) as object | null
  ) {
    for (const name of Object.getOwnPropertyNames(object)) {
      if (!['constructor', 'caller', 'arguments'].includes(name) && typeof player[name] === 'function') names.add(name);
    }
  }
  return [...names];
}

// Made-up Python submissions: random functions, built from the statements that beginners write.
export function madeUpFunctions(seed: number, count = 6): string[] {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (n: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
  const one = (...makers: (() => string)[]): string => makers[below(makers.length)]!();
  const name = (): string => `v_${below(6)}`;
  const value = (depth = 2): string =>
    depth === 0
      ? one(name, name, () => String(below(9)))
      : one(
          name,
          () => `${value(depth - 1)} ${'+-*%'[below(4)]} ${value(depth - 1)}`,
          () => `${name()}[${value(depth - 1)}]`,
          () => `min(${value(depth - 1)}, ${name()})`,
          () => `(${name()}, ${value(depth - 1)})`,
        );
  const block = (pad: string): string => Array.from({ length: 2 + below(2) }, () => pad + statement(pad)).join('\n');
  const statement = (pad: string): string =>
    pad.length < 8 && below(2) === 0
      ? `${one(
          () => `for ${name()} in ${value(1)}`,
          () => `if ${value(1)} ${['<', '==', 'in'][below(3)]} ${value(1)}`,
        )}:\n${block(`${pad}    `)}`
      : one(
          () => `${name()} = ${value()}`,
          () => `${name()} += ${value()}`,
          () => `${name()}.append(${value()})`,
        );
  return Array.from({ length: count }, (_, i) => `def f_${i}(v_0, v_1):\n${block('    ')}\n    return ${value()}\n\n`);
}

export function disguised(functions: readonly string[]): string {
  return [...functions].reverse().join('# All my own work.\n').replaceAll('v_', 'item').replaceAll('f_', 'helper');
}

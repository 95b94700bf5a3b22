export interface Chance {
  random(): number;
  seed(seed: number): void;
}

/** sfc32, to stand in for Math.random, which cannot be seeded. */
export function createChance(): Chance {
  let [a, b, c, counter] = [0, 0, 0, 0];
  const random = (): number => {
    const result = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  return {
    random,
    seed(seed) {
      [a, b, c, counter] = [0, seed | 0, 0, 1];
      for (let i = 0; i < 15; i++) random();
    },
  };
}

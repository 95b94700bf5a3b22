import { createHash } from 'node:crypto';
import { listOf, type SimilarPair, type SimilarSide, type Similarity } from '@ludus/core';
import { readCode, type Code } from './code.js';
import { findPairs } from './pairs.js';
import { passages } from './passages.js';
import { common, hashesOf, openFingerprinter } from './fingerprints.js';
import { givenCode, publicSources, type SimilarityInput, type Source, type Work } from './sources.js';

/** So many pairs come with their code. */
const SHOWN = 50;

export async function findSimilar(
  input: SimilarityInput,
  onProgress?: (done: number, total: number) => void,
): Promise<Pick<Similarity, 'compared' | 'pairs' | 'problems'>> {
  const { gamePackage, current, earlier } = input;
  const fingerprinter = await openFingerprinter();
  const { code, generated } = givenCode(input);
  const given = new Set(code.flatMap((file) => fingerprinter.fingerprints(file, true).map(({ hash }) => hash)));
  const own = (hashes: Uint32Array): Uint32Array => hashes.filter((hash) => !given.has(hash));

  const known = new Map<string, Uint32Array>();
  const hashesOfFile = (file: Code): number[] => {
    const key = createHash('sha256').update(file.grammar).update(file.text).digest('base64');
    const hashes = known.get(key) ?? own(hashesOf(fingerprinter.fingerprints(file)));
    known.set(key, hashes);
    return [...hashes];
  };
  const problems: string[] = [];
  let done = 0;
  const read = (work: Work, kind: Source['kind']): Source[] => {
    onProgress?.(++done, current.length + earlier.length);
    try {
      const { files, tooLarge } = readCode(work.folder, generated);
      if (tooLarge.length > 0) problems.push(`${work.name}: too large to compare: ${listOf(tooLarge, 'and')}.`);
      if (files.length > 0)
        return [{ ...work, kind, hashes: Uint32Array.from(new Set(files.flatMap(hashesOfFile))).sort() }];
      problems.push(`${work.name}: no Python, Java, JavaScript or TypeScript to compare.`);
    } catch (error) {
      problems.push(`${work.name} was not compared: ${(error as Error).message}`);
    }
    return [];
  };
  const now = current.flatMap((work) => read(work, 'submission'));
  const before = earlier.flatMap((work) => read(work, 'earlier'));
  const published = publicSources(gamePackage, fingerprinter).map((source) => ({
    ...source,
    hashes: own(source.hashes),
  }));

  const pairs = findPairs([...now, ...before], published).map(({ left, right, share }, rank): SimilarPair => {
    const shared = new Set(common(left.hashes, right.hashes));
    const side = ({ kind, name, folder }: Source): SimilarSide => ({
      kind,
      name,
      ...(rank < SHOWN && folder !== undefined && passages(readCode(folder, generated).files, shared, fingerprinter)),
    });
    return { share, left: side(left), right: side(right) };
  });
  return { compared: { submissions: now.length, earlier: before.length }, pairs, problems };
}

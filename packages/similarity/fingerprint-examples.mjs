// Part of the build. The examples are solutions, so the package holds their fingerprints and never their code.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readCode } from './dist/code.js';
import { hashesOf, openFingerprinter } from './dist/fingerprints.js';

const root = fileURLToPath(new URL('../../examples', import.meta.url));
const fingerprinter = await openFingerprinter();
const examples = [];
for (const file of readdirSync(root, { recursive: true }).sort()) {
  const folder = path.dirname(file);
  if (path.basename(file) !== 'ludus.yaml' || existsSync(path.join(root, folder, 'submissions'))) continue;
  const game = /^game: *(\S+)/m.exec(readFileSync(path.join(root, file), 'utf8'))?.[1];
  if (!game) throw new Error(`examples/${file} names no game.`);
  const hashes = hashesOf(readCode(path.join(root, folder)).files.flatMap((code) => fingerprinter.fingerprints(code)));
  examples.push({ game, name: `examples/${folder.replaceAll(path.sep, '/')}`, hashes: [...hashes] });
}
writeFileSync(new URL('dist/examples.json', import.meta.url), JSON.stringify({ version: 1, examples }));

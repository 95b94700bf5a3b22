import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { at, InputError, type Tool } from '@ludus/core';
import { PIECE_COUNT, pieceFile } from '../pieces.js';

function write(file: string, text: string): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${(error as Error).message}.`);
  }
}

export const pieces: Tool = {
  name: 'pieces',
  summary: 'write the piece file that all teams share: "id size shape" on each line',
  arguments: [{ usage: '[file]', description: 'where to write it; without this it is printed' }],
  examples: [['pieces.txt', 'write the 280 pieces to a file']],
  async run(host) {
    const [file] = host.args;
    const text = pieceFile();
    const sha256 = createHash('sha256').update(text).digest('hex');
    if (file !== undefined) write(file, text);
    const told = file === undefined ? text.trimEnd() : `Wrote ${PIECE_COUNT} pieces to ${file}.`;
    host.conclude({ count: PIECE_COUNT, sha256, ...(file === undefined ? { text } : { file }) }, told);
    return 0;
  },
};

export const newClient: Tool = {
  name: 'new-client',
  summary: 'start a client for the game server, in Java',
  arguments: [{ usage: '<folder>', description: 'where to put it' }],
  examples: [['my-client', 'write the starter and its handouts']],
  async run(host) {
    const folder = at(host.args, 0);
    const root = path.dirname(createRequire(import.meta.url).resolve('@ludus/tetris/package.json'));
    const sources = [
      'starters/client/Client.java',
      ...['client', 'protocol', 'rules', 'stage-4'].map((name) => `handouts/${name}.md`),
    ];
    const files = sources.map((source) => path.join(folder, path.basename(source)));
    const taken = files.find((file) => existsSync(file));
    if (taken) throw new InputError(`${taken} already exists, so nothing was written. Choose another folder.`);
    const finished = await host.projectFiles?.('java');
    const texts = sources.map((source) => finished?.[source] ?? readFileSync(path.join(root, source), 'utf8'));
    for (const [index, file] of files.entries()) write(file, at(texts, index));
    const check = host.command('tetris', 'check-client', '--', 'java', 'Client');
    host.conclude(
      { files },
      `Wrote a client in ${folder}. Read client.md. Then, in that folder:\n  javac Client.java\n  ${check}`,
    );
    return 0;
  },
};

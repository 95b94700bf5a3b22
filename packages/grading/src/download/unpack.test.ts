import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import yazl from 'yazl';
import { folder } from '../../../../tooling/test/ludus.js';
import { unpackUpload, writeZip } from '../index.js';

type Files = Record<string, string | Uint8Array>;

async function zip(files: Files, mode = 0o100644): Promise<Buffer> {
  const archive = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files))
    archive.addBuffer(Buffer.from(content), name, { mode, compress: content.length > 100 });
  archive.end();
  const chunks: Buffer[] = [];
  for await (const chunk of archive.outputStream) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

const swap = (bytes: Buffer, from: string, to: string): Buffer =>
  Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');

function patched(bytes: Buffer, offset: number, value: number): Buffer {
  bytes.writeUInt16LE(value, bytes.lastIndexOf('PK\x01\x02') + offset);
  return bytes;
}

async function upload(files: Files, root = folder()) {
  const outcome = await unpackUpload(
    Object.entries(files).map(([name, content]) => ({ name, content: Buffer.from(content) })),
    root,
  );
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(path.join(root, name)).isFile(),
  );
  return { ...outcome, names: names.map((name) => name.replaceAll('\\', '/')).sort() };
}

describe('an upload', () => {
  it('is taken out of its zips and folders, and told so', async () => {
    const inner = await zip({ 'a/b/player.PY': 'x', 'a/b/lib/x.py': 'y', 'a/b/node_modules/z.js': 'z' });
    expect(await upload({ 'work.zip': await zip({ 'in.ZIP': inner, '__MACOSX/._in.ZIP': '?' }) })).toEqual({
      names: ['lib/x.py', 'player.py'],
      tidied: [
        'Unpacked work.zip.',
        'Unpacked in.ZIP.',
        'Took the files out of the folder a/b.',
        'Renamed player.PY to player.py.',
        'Left out __MACOSX and node_modules.',
      ],
    });
  });

  it.each<[Files, string[]]>([
    [{ 'player (2).py': 'x' }, ['player.py']],
    [{ 'player (2).py': 'x', 'player.py': 'y' }, ['player (2).py', 'player.py']],
    [{ 'player.py.txt': 'x', 'notes.txt': 'y' }, ['notes.txt', 'player.py']],
    [{ 'player.java': 'public class Player {}' }, ['Player.java']],
    [{ 'w\\player.py': 'x', 'w\\a:b.txt': 'y', 'w\\con.txt': 'z' }, ['a_b.txt', 'con_.txt', 'player.py']],
    [{ 'player.py': 'x', 'old.zip': 'junk', 'old.rar': 'junk' }, ['player.py']],
  ])('of %j is kept as %j', async (files, names) => {
    expect((await upload(files)).names).toEqual(names);
  });

  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`${index}.py`, 'x']));
  const zipped = async (bytes: Buffer | Promise<Buffer>): Promise<Files> => ({ 'a.zip': await bytes });
  it.each<[string, string, () => Files | Promise<Files>]>([
    ['nothing', 'empty', () => ({})],
    ['an empty file', 'empty', () => ({ 'player.py': '' })],
    ['an empty zip', 'empty', () => zipped(zip({}))],
    ['text called a zip', 'corrupt', () => ({ 'a.zip': 'not a zip at all, however long it is' })],
    ['a changed byte', 'corrupt', async () => zipped(swap(await zip({ 'a.py': 'hello' }), 'hello', 'jello'))],
    ['an understated size', 'corrupt', async () => zipped(patched(await zip({ 'a.py': 'x'.repeat(60_000) }), 24, 9))],
    ['a password', 'encrypted', async () => zipped(patched(await zip({ 'a.py': 'x'.repeat(200) }), 8, 1))],
    ['a .7z', 'not-zip', () => ({ 'a.7z': 'x' })],
    ['a renamed .rar', 'not-zip', () => ({ 'a.zip': 'Rar!....' })],
    ['..', 'unsafe-path', async () => zipped(swap(await zip({ 'QQ/a.py': 'x' }), 'QQ/', '../'))],
    ['an absolute path', 'unsafe-path', async () => zipped(swap(await zip({ 'QQ/a.py': 'x' }), 'QQ/', '/q/'))],
    ['a drive', 'unsafe-path', () => ({ 'C:\\a.py': 'x' })],
    ['a link', 'link', () => zipped(zip({ 'a.py': 'b.py' }, 0o120777))],
    ['too many bytes', 'too-large', () => zipped(zip({ a: Buffer.alloc(11e6), b: Buffer.alloc(11e6) }))],
    ['too many files', 'too-many-files', () => many],
    [
      'four zips deep',
      'too-deep',
      async () => zipped(zip(await zipped(zip(await zipped(zip(await zipped(zip({ a: 'x' })))))))),
    ],
    ['a long path', 'long-path', () => ({ ['a'.repeat(300)]: 'x' })],
    ['a file that is also a folder', 'name-clash', () => ({ a: 'x', 'a/b.py': 'y' })],
  ])('of %s is refused as %s, and nothing is written', async (_, code, files) => {
    expect(await upload(await files())).toMatchObject({ refused: { code }, names: [] });
  });

  it('throws when it is we who cannot write', async () => {
    await expect(upload({ 'player.py': 'x' }, folder({ 'player.py/taken': '' }))).rejects.toHaveProperty('syscall');
  });
});

describe('writeZip', () => {
  it('gives the same bytes each time, with the mode asked for', async () => {
    const [a, b] = [path.join(folder(), 'a.zip'), path.join(folder(), 'b.zip')];
    for (const file of [a, b])
      await writeZip(file, [
        { name: 'run', content: 'x', mode: 0o755 },
        { name: 'none', content: '' },
      ]);
    const bytes = readFileSync(a);
    expect(bytes).toEqual(readFileSync(b));
    expect(bytes.readUInt16LE(bytes.indexOf('PK\x01\x02') + 40)).toBe(0o100755);
    expect((await upload({ 'a.zip': bytes })).names).toEqual(['none', 'run']);
  });

  it('fails on a bad name or a missing folder', async () => {
    await expect(writeZip(path.join(folder(), 'a.zip'), [{ name: '../a', content: '' }])).rejects.toThrow('..');
    await expect(writeZip(path.join(folder(), 'no/a.zip'), [{ name: 'a', content: '' }])).rejects.toThrow('ENOENT');
  });
});

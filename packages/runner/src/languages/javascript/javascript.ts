import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { originOf } from './node-kit/origin.js';
import { readStack, studentFrame } from '../../portable/script-kit/stack.js';
import type { Program, RawFrame } from '../../portable/types.js';
import { javascriptDialect } from '../../portable/dialects/javascript.js';
import { isFile, writeFiles } from '../../system/player-files.js';
import { decodeText } from '../../system/text.js';
import { MAX_LOOKUPS, type Language } from '../language.js';

const EXTENSIONS = ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs'];
/** For an inspected run. It is a file apart from the kit, so that no other run has to read it. */
const PARSER = new URL('../../../dist/bundled/acorn.js', import.meta.url);
/** Rewritten code needs more stack for each call. In kilobytes, and half of what the system gives. */
const INSPECTED_STACK = '--stack-size=4000';
/** What Node cannot run without. */
export const NODE_FILES = [process.execPath, path.resolve(process.execPath, '..', '..', 'lib')];

/** TypeScript and JavaScript, as ES modules or CommonJS. Types are stripped, not checked: that is the editor's job. */
export const javascript: Language = {
  ...javascriptDialect,
  name: 'javascript',
  playerFiles: ['player.ts', 'player.js'],
  knownGood: { 'player.js': ['init', 'move', 'update'].map((name) => `export function ${name}() {}\n`).join('') },
  owns: (name) => EXTENSIONS.includes(path.extname(name)) && !/\.(d|test|spec|config)\.\w+$/.test(name),
  companions,
  launchesToInspect: true,

  async build(context) {
    const { bundlePlayer, bundleKit } = await import('./bundle.js');
    // One after the other, so that one compiler serves for both.
    const kit = await bundleKit();
    const player = await bundlePlayer(context);
    const services = Object.entries(context.game.schemas.services ?? {}).map(([name, { functions }]) => [
      name,
      Object.keys(functions),
    ]);
    const settings = {
      file: player.file,
      services: Object.fromEntries(services),
      restricted: context.imports !== undefined,
    };
    const files = {
      [player.file]: player.code,
      'player.map': player.map,
      'kit.cjs': kit,
      'acorn.mjs': readFileSync(PARSER),
      'kit.json': JSON.stringify(settings),
    };
    const key = createHash('sha256');
    for (const [name, content] of Object.entries(files)) key.update(`${name}\0${content.length}\0`).update(content);
    return {
      key: key.digest('hex'),
      runtime: `Node.js ${process.versions.node}`,
      write: async (directory) => writeFiles(directory, Object.entries(files)),
    };
  },

  launch(program, { limits, debug, inspect }) {
    // With --trace-sigint, Node answers an interrupt by printing where it is, even inside an endless loop.
    const mode = debug ? '--inspect-wait=127.0.0.1:9229' : '--trace-sigint';
    return {
      command: process.execPath,
      args: [
        `--max-old-space-size=${limits.memoryMb}`,
        ...(inspect ? [INSPECTED_STACK] : []),
        '--no-warnings',
        mode,
        path.join(program.directory, 'kit.cjs'),
      ],
      ...(debug && { env: { LUDUS_DEBUG_ROOT: program.root } }),
      channel: 'descriptors',
      runtime: NODE_FILES,
      overheadMb: 112,
      debugHelp:
        `${program.name} is waiting for a debugger on 127.0.0.1:9229.\n` +
        'Set a breakpoint, or write `debugger;` in your code. Then, in VS Code, run "Attach to Ludus" (or "Debug: Attach\n' +
        'to Node Process"). In Chrome, open chrome://inspect. In a second terminal: node inspect 127.0.0.1:9229',
    };
  },

  locate(program, frames, printed) {
    const interrupted = printed.lastIndexOf('KEYBOARD_INTERRUPT');
    const raw = frames.length === 0 && interrupted >= 0 ? readStack(printed.slice(interrupted)) : frames;
    const isWhole = raw.some(({ file }) => path.basename(file) === 'kit.cjs');
    return { frames: raw.length === 0 ? [] : studentFrames(program, raw), isWhole };
  },
};

function studentFrames(program: Program, frames: readonly RawFrame[]): RawFrame[] {
  const map = new SourceMap(
    JSON.parse(readFileSync(path.join(program.directory, 'player.map'), 'utf8')) as SourceMapPayload,
  );
  return frames.flatMap((frame) => {
    if (!/[\\/]player\.[cm]js(\?.*)?$/.test(frame.file)) return [];
    const origin = originOf(map, frame);
    return origin ? [studentFrame(frame, origin)] : [];
  });
}

function companions(root: string, entry: string): string[] {
  const found = new Set([entry]);
  let lookups = MAX_LOOKUPS;
  for (const file of found) {
    const text = decodeText(readFileSync(path.join(root, file)));
    for (const [, specifier = ''] of text.matchAll(
      /\b(?:from|import|require)[\s(]{0,200}['"](\.\.?\/[^'"\n]{1,250})['"]/g,
    )) {
      if (lookups-- === 0) return [...found];
      const target = path.posix.join(path.posix.dirname(file), specifier);
      if (target.startsWith('..')) continue;
      const stem = target.replace(/\.[cm]?js$/, '');
      const candidates = [
        target,
        ...[stem, `${stem}/index`].flatMap((base) => EXTENSIONS.map((extension) => base + extension)),
      ];
      const existing = candidates.find((name) => isFile(path.join(root, name)));
      if (existing !== undefined && !/(^|\/)ludus\.secret$/.test(existing)) found.add(existing);
    }
  }
  return [...found];
}

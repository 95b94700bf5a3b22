import path from 'node:path';
import { InputError, shorten } from '@ludus/core';
import { StartFailure } from '../../portable/types.js';
import { runCompiler } from '../../system/compiler.js';
import { decodeText, lineOf } from '../../system/text.js';
import type { BuildContext } from '../language.js';
import { python } from '../python/python.js';
import { findPython } from '../python/runtime.js';
import type { WholeLanguage } from './whole-language.js';

const LIMITS = { cpuSeconds: 10, memoryMb: 300 };

export const wholePython: WholeLanguage = {
  async build(context) {
    const build = await python.build(context);
    return {
      ...build,
      async write(directory) {
        await checkSyntax(context, build.shortfall);
        await build.write(directory);
      },
    };
  },

  launch(program, conditions) {
    const launch = python.launch(program, conditions);
    // Unbuffered, so that what it printed is there even if it has to be stopped.
    const args = ['-S', '-B', '-u', '-X', 'utf8', path.join(launch.kit ?? '', 'run_whole.py'), program.directory];
    return { ...launch, args, extraProcesses: 0 };
  },
};

/** Only of the main file, since no other is sure to be used. What this misses, Python says when the program starts. */
async function checkSyntax({ source, runtimes, isForeign }: BuildContext, shortfall?: string): Promise<void> {
  const { kitFiles } = await import('../python/kit.js');
  const interpreter = findPython(runtimes?.python).path;
  const text = decodeText(source.files.get(source.entry) ?? new Uint8Array());
  const { status, printed } = await runCompiler({
    argv: [interpreter, '-I', '-S', '-c', ...Object.values(kitFiles(['check_syntax.py']))],
    cwd: path.dirname(interpreter),
    input: JSON.stringify({ [source.entry]: text }),
    limits: LIMITS,
  });
  if (status !== 0 || !printed.startsWith('{')) return;
  const { file, line, message } = JSON.parse(printed) as { file: string; line: number; message: string };
  if (shortfall && isForeign)
    throw new InputError(`Line ${line} of ${file} cannot be read here, but may with a newer Python. ${shortfall}`);
  throw new StartFailure({
    code: 'compile-error',
    message: `Python cannot read ${file}: ${shorten(message, 400)}.`,
    hint: 'The mistake is on that line or just before it. Check the indentation, and look for a missing colon, bracket, comma or quote.',
    trace: [{ file, line, source: shorten(lineOf(text, line)?.trim() ?? '', 160) }],
  });
}

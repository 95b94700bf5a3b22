// Whether a package can be imported, as a player sees the machine.
import path from 'node:path';
import { machineFailure, runCompiler } from '../../system/compiler.js';
import { SANDBOX_ENV, sandboxed } from '../../system/sandbox.js';
import type { BuildContext } from '../language.js';
import type { Python } from './runtime.js';

const LIMITS = { cpuSeconds: 60, memoryMb: 4096 };
const REFUSED = 'ludus-refused: ';
// As in the kit, the course's name for a package may differ from the module's in its capitals.
const PROBE = `import sys
del sys.path[0]
import importlib, pkgutil
wanted = sys.argv[1]
name = next((found.name for found in pkgutil.iter_modules() if found.name.lower() == wanted), wanted)
try:
    importlib.import_module(name)
except Exception as error:
    absent = isinstance(error, ModuleNotFoundError) and error.name == name
    sys.exit("\\n${REFUSED}" + ("" if absent else repr(error)[:200]))
`;

type Setting = Pick<BuildContext, 'sandbox' | 'account'>;

/** Only what is there is remembered, so that a server notices what has been installed since. */
const present = new Set<string>();

/** Undefined for a name that can only be a JavaScript package's. */
export function moduleOf(name: string): string | undefined {
  return /^[\w-]+$/.test(name) ? name.toLowerCase().replaceAll('-', '_') : undefined;
}

/** The end of a sentence about the package. Undefined if players can import it. */
export async function packageProblem(
  python: Python,
  module: string,
  { sandbox, account }: Setting,
): Promise<string | undefined> {
  const key = JSON.stringify([python.path, module, sandbox, account]);
  if (present.has(key)) return undefined;
  const cwd = path.dirname(python.path);
  const { SystemRoot, APPDATA, PATH } = process.env;
  const run = await runCompiler({
    argv: [python.path, '-B', '-c', PROBE, module],
    cwd,
    cell: sandbox ? sandboxed({ directory: cwd, cwd, runtime: python.files }) : [],
    env: { ...(sandbox ? SANDBOX_ENV : { SystemRoot, APPDATA, PATH }), OPENBLAS_NUM_THREADS: '1' },
    account,
    limits: LIMITS,
  });
  if (run.status === 0) return void present.add(key);
  const cause = run.printed.split(REFUSED)[1]?.trim();
  if (cause === undefined) throw machineFailure(`Importing ${module}`, run);
  return cause
    ? `importing it fails on this machine with ${cause}`
    : `it is not installed for Python ${python.version}`;
}

export function installPackage(python: Python, name: string, { sandbox, account }: Setting): string {
  const where = sandbox || account ? ' Players cannot see what pip installs with --user.' : '';
  return `To install it: ${python.path} -m pip install ${name} (if pip refuses, make and activate a virtual environment first).${where}`;
}

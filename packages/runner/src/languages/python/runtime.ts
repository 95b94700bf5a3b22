import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { InputError } from '@ludus/core';
import { recall, remember } from '../../system/remembered.js';

const OLDEST_MINOR = 9;
const WINDOWS = process.platform === 'win32';
const NAMES = WINDOWS ? ['py.exe', 'python.exe', 'python3.exe'] : ['python3', 'python'];
const INSTALL =
  `Install Python 3.${OLDEST_MINOR} or later from https://www.python.org/downloads/ (on Debian or Ubuntu: sudo apt ` +
  'install python3), and open a new terminal. If you have it already, set LUDUS_PYTHON to its full path.';
// Even Python 2 can run this. The current folder leaves the path first, since it may hold a student's json.py.
const PROBE =
  'import sys; del sys.path[0]; import json; print(json.dumps([sys.executable, list(sys.version_info[:3]), ' +
  'sys.prefix, getattr(sys, "base_prefix", sys.prefix)]))';

export interface Python {
  /** The interpreter itself, and never a launcher or a version manager's shim, which are slow to start. */
  readonly path: string;
  readonly version: string;
  /** What it cannot run without. */
  readonly files: readonly string[];
}

// A new thread gets a copy of what has been found by then, and so need not start Python to ask it again.
const FOUND = 'ludus-pythons';
const found = (getEnvironmentData(FOUND) as Map<string, Python> | undefined) ?? new Map<string, Python>();
setEnvironmentData(FOUND, found);

/**
 * The interpreter in LUDUS_PYTHON, or else that of the active virtual environment, or else one on the PATH: the
 * course's version, if `wanted` names that and it is there.
 */
export function findPython(wanted?: string): Python {
  const { LUDUS_PYTHON = '', VIRTUAL_ENV = '', PATH = '' } = process.env;
  const key = [LUDUS_PYTHON, VIRTUAL_ENV, PATH, wanted].join('\0');
  const known = found.get(key);
  if (known) return known;

  const folders = PATH.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const active = VIRTUAL_ENV ? [path.resolve(VIRTUAL_ENV, WINDOWS ? 'Scripts/python.exe' : 'bin/python')] : [];
  const names = [...(wanted === undefined ? [] : [`python${wanted}${WINDOWS ? '.exe' : ''}`]), ...NAMES];
  const programs = LUDUS_PYTHON
    ? [path.resolve(LUDUS_PYTHON)]
    : [...active, ...names.flatMap((name) => folders.map((folder) => path.join(folder, name)))];
  let problem: string | undefined;
  for (const program of programs.filter(isPresent)) {
    const python = identifyOnce(program, wanted);
    if (typeof python !== 'string') {
      found.set(key, python);
      return python;
    }
    problem ??= python;
  }
  const absent = LUDUS_PYTHON
    ? `LUDUS_PYTHON is ${LUDUS_PYTHON}, but there is no such file.`
    : 'Python players need Python, and it is not installed.';
  throw new InputError(`${problem ?? absent} ${INSTALL}`);
}

/** 11 for "3.11" and for "3.11.7". */
export function minorOf(version: string): number {
  return Number(version.split('.')[1]);
}

/** If this Python is older than the course's: that, and how to mend it. */
export function pythonShortfall({ version }: Python, wanted: string | undefined): string | undefined {
  if (wanted === undefined || minorOf(version) >= minorOf(wanted)) return undefined;
  return otherVersion(version, wanted);
}

/** The same for a newer Python, which may have dropped something that the course's has. */
export function newerPython({ version }: Python, wanted: string | undefined): string | undefined {
  if (wanted === undefined || minorOf(version) <= minorOf(wanted)) return undefined;
  return otherVersion(version, wanted);
}

function otherVersion(version: string, wanted: string): string {
  return `The course uses Python ${wanted}, and this machine has Python ${version}. Install Python ${wanted} from https://www.python.org/downloads/, and put python${wanted} on the PATH or set LUDUS_PYTHON to its full path.`;
}

/** A program from the Microsoft Store is a kind of link that cannot be followed, only run. */
function isPresent(program: string): boolean {
  try {
    return !lstatSync(program).isDirectory();
  } catch {
    return false;
  }
}

/** Asking takes a fifth of a second through a version manager, whose choice may depend on the folder and the environment. */
function identifyOnce(program: string, wanted: string | undefined): Python | string {
  const stampOf = (file: string): number | undefined => (existsSync(file) ? statSync(file).ctimeMs : undefined);
  const settings = Object.entries(process.env).filter(([name]) => /PY|CONDA|ASDF|MISE|PATH|VIRTUAL_ENV/i.test(name));
  const key = JSON.stringify([
    program,
    lstatSync(program).ctimeMs,
    process.cwd(),
    stampOf('.python-version'),
    settings.sort(),
  ]);
  const kept = recall<{ python: Python; stamp: number }>('python', key);
  // Whoever is told of another version than the course's may change it at any moment.
  const suits = ({ version }: Python): boolean => wanted === undefined || minorOf(version) === minorOf(wanted);
  if (kept && suits(kept.python) && stampOf(kept.python.path) === kept.stamp) return kept.python;
  const python = identify(program);
  if (typeof python !== 'string') remember('python', key, { python, stamp: stampOf(python.path) ?? 0 });
  return python;
}

/** The interpreter behind a program, or why it will not do. */
function identify(program: string): Python | string {
  const options = { encoding: 'utf8', timeout: 30_000, windowsHide: true } as const;
  const { status, stdout, stderr } = spawnSync(program, ['-E', '-c', PROBE], options);
  const report = status === 0 ? /^\[".+\]/m.exec(stdout)?.[0] : undefined;
  if (report === undefined) {
    return status === 9009 || /WindowsApps|Microsoft Store/.test(`${program} ${stderr}`)
      ? `${program} is not Python: it is a stand-in that only opens the Microsoft Store.`
      : `${program} does not start Python.`;
  }
  const [executable, numbers, prefix, base] = JSON.parse(report) as [string, [number, number, number], string, string];
  const version = numbers.join('.');
  if (numbers[0] < 3 || (numbers[0] === 3 && numbers[1] < OLDEST_MINOR))
    return `${program} is Python ${version}, which is too old.`;
  // A virtual environment is known only by the place of its link.
  const real = WINDOWS || prefix !== base ? executable : realpathSync(executable);
  // Not the whole prefix: `python -m venv .` makes that the course's own folder.
  const parts = [...new Set([base, prefix])].flatMap((folder) =>
    ['bin', 'lib', 'lib64', 'pyvenv.cfg'].map((part) => path.join(folder, part)),
  );
  return { path: real, version, files: parts.filter(existsSync) };
}

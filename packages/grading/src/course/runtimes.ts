import { quote } from '@ludus/core';
import type { Runtimes } from '@ludus/runner';
import type { Setting } from './yaml-settings.js';

const OLDEST_PYTHON_MINOR = 9;
const OLDEST_JAVA = 17;

export function readRuntimes(setting: Setting): Runtimes {
  const { python, java } = setting.fields(['python', 'java']);
  return { ...(python && { python: readPython(python) }), ...(java && { java: readJava(java) }) };
}

function readPython(setting: Setting): string {
  const minor = Number(/^3\.(\d{1,2})$/.exec(setting.text())?.[1] ?? NaN);
  if (Number.isNaN(minor))
    setting.fail(`python should be a version with two numbers, such as 3.11, not ${quote(setting.text())}.`);
  if (minor < OLDEST_PYTHON_MINOR)
    setting.fail(`Python 3.${minor} is too old. Ludus needs 3.${OLDEST_PYTHON_MINOR} or later.`);
  return `3.${minor}`;
}

function readJava(setting: Setting): number {
  if (!/^\d{1,2}$/.test(setting.text()))
    setting.fail(`java should be a version with one number, such as 17 or 21, not ${quote(setting.text())}.`);
  const version = Number(setting.text());
  if (version < OLDEST_JAVA) setting.fail(`Java ${version} is too old. Ludus needs ${OLDEST_JAVA} or later.`);
  return version;
}

// Which files are the student's own, and what they may be called.
import { isGenerated, isIgnored } from '@ludus/runner/portable';
import { EDITED } from '../../src/edited-files.js';
import type { Files, Language, Project } from '../../src/project.js';
import { textIn } from './files.js';

export const MAX_FILES = 200;
export const MAX_TOTAL_BYTES = 5_000_000;
const MAX_NAME_LENGTH = 100;

const ENDINGS: Readonly<Record<Language, string>> = { python: '.py', java: '.java', ts: '.ts', js: '.js' };
/** A project's own settings, and Python's environments by their usual names. */
const OF_THE_PROJECT = /^(README\.md|[jt]sconfig\.json|package(-lock)?\.json)$|(^|\/)(venv|site-packages)(\/|$)/i;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** True of all that is neither the student's work nor worth a mention. */
export function isPassedOver(name: string, project: Project): boolean {
  if (name === project.playerFile || Object.hasOwn(project.starter, name)) return false;
  return (
    Object.keys(project.given).some((given) => given.toLowerCase() === name.toLowerCase()) ||
    OF_THE_PROJECT.test(name) ||
    isGenerated(name, project.game) ||
    isIgnored(name)
  );
}

export function isOwn(name: string, project: Project): boolean {
  if (Object.hasOwn(project.starter, name)) return true;
  const isPlain = (part: string): boolean => /^[^\\:*?"<>|\p{Cc}]+$/u.test(part);
  return EDITED.test(name) && name.split('/').every(isPlain) && !isPassedOver(name, project);
}

/** `helpers` becomes `helpers.py`. */
export function completeName(typed: string, language: Language): string {
  const name = typed.trim().replaceAll('\\', '/').normalize();
  return name === '' || /[./]$|\.[^/]*$/.test(name) ? name : name + ENDINGS[language];
}

/** Why a file cannot get this name, if it cannot. `old` is its present name. */
export function nameProblem(name: string, project: Project, files: Files, old?: string): string | undefined {
  const example = `${project.language === 'java' ? 'Helpers' : 'helpers'}${ENDINGS[project.language]}`;
  const parts = name.split('/');
  if (name === '') return `Type a name, such as ${example}.`;
  if (name.length > MAX_NAME_LENGTH) return 'That name is too long.';
  if (!parts.every((part) => /^[\p{L}\p{N}_][\p{L}\p{N}_-]*(\.[\p{L}\p{N}_-]+)*$/u.test(part)))
    return `Use only letters, digits and _ in the name, as in ${example}.`;
  if (!EDITED.test(name)) return `End the name with ${ENDINGS[project.language]}, .txt, .csv, .json, .yaml or .md.`;
  if (/\.(py|java)$/.test(name) && !/^[\p{L}_][\p{L}\p{N}_]*\.\w+$/u.test(parts.at(-1) ?? ''))
    return `Your code could not use a file of that name. Start with a letter, and use only letters, digits and _.`;
  if (parts.some((part) => WINDOWS_DEVICE.test(part))) return 'Windows does not allow that name. Choose another.';
  if (!isOwn(name, project)) return 'Ludus uses that name itself. Choose another.';
  const overlaps = (a: string, b: string): boolean => `${a}/`.toLowerCase().startsWith(`${b}/`.toLowerCase());
  // Most disks do not tell capitals apart, so a change of capitals alone is refused too.
  const taken = [project.playerFile, ...Object.keys(files)].find(
    (other) => overlaps(name, other) || overlaps(other, name),
  );
  if (taken !== undefined) return `You already have a file called ${taken}.`;
  const isMore = old === undefined || textIn(files, old) === null;
  return isMore && Object.keys(files).length >= MAX_FILES ? `You cannot have more than ${MAX_FILES} files.` : undefined;
}

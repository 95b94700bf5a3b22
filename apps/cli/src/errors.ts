import { colors } from './terminal.js';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission, or another program has it open',
  EBUSY: 'another program has it open',
  EISDIR: 'it is a folder, and a file is needed',
  ENOTDIR: 'part of that path is a file, and a folder is needed',
  EEXIST: 'something of that name is in the way',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EIO: 'the disk cannot be read or written',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
};

/** Nothing that the user typed is wrong. */
const MACHINE_CODES = ['ENOSPC', 'EDQUOT', 'EIO'];

/** Tells the user, without a stack trace, and gives the exit status. */
export function reportError(error: unknown, { json, shown }: { json: boolean; shown: boolean }): number {
  const { name, message = String(error), code = '', path, stack } = Object(error) as Partial<NodeJS.ErrnoException>;
  const cause = SYSTEM_CAUSES[code];
  const ours = !shown && name !== 'InputError' && cause === undefined;
  let text = message;
  if (cause !== undefined) text = path === undefined ? `Cannot go on: ${cause}.` : `Cannot use ${path}: ${cause}.`;
  if (ours)
    text = `Ludus itself has failed, through no fault of yours: ${message}\nSet LUDUS_TRACE=1 to get the details for a bug report.`;
  if (!shown) process.stderr.write(`${colors(process.stderr).red(text)}\n`);
  if (process.env.LUDUS_TRACE) process.stderr.write(`${stack}\n`);
  if (json) process.stdout.write(`${JSON.stringify({ error: { message: text } })}\n`);
  return ours || MACHINE_CODES.includes(code) ? 3 : 2;
}

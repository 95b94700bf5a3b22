// A temporary folder that belongs to the account that players run as.
import { spawnSync } from 'node:child_process';
import { chownSync, mkdtempSync } from 'node:fs';
import type { Account } from '../portable/types.js';

export interface LentFolder {
  readonly folder: string;
  readonly account: Account;
}

/** Not in TMPDIR, which may be closed to the account. */
export function lendFolder(account: Account): LentFolder {
  const folder = mkdtempSync('/tmp/ludus-work-');
  chownSync(folder, account.uid, account.gid);
  return { folder, account };
}

/** As the account, so that no link that a player has put there can turn our rights on other files. */
export function removeLent({ folder, account }: LentFolder): void {
  const script = 'chmod -R u+rwX "$1"; rm -rf "$1"';
  spawnSync('/bin/sh', ['-c', script, 'sh', folder], { ...account, cwd: '/', env: {}, stdio: 'ignore' });
}

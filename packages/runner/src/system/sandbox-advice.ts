// What to tell someone whose machine cannot make the sandbox.
import { realpathSync } from 'node:fs';
import { read } from './kernel-files.js';

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const REFUSED_NAMESPACE =
  /(uid map|gid map|setgroups|RTM_NEW|namespace).*(Permission denied|not permitted)|No permissions/;

export function adviceForSystem(platform: NodeJS.Platform): string {
  if (platform === 'win32')
    return 'The sandbox needs Linux. On Windows, run Ludus inside WSL2 (wsl --install), with bubblewrap installed there.';
  return [
    `The sandbox needs Linux. To run other people's code ${platform === 'darwin' ? 'from a Mac' : 'from here'}, choose one of these:`,
    '- A Linux virtual machine, such as Lima (brew install lima) or UTM, with Ludus and bubblewrap installed in it.',
    '- A Linux container with both, which has to be allowed to make namespaces: docker run --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined',
    '- Gradescope, which runs the code on its own machines: see `ludus course gradescope --help`.',
    '- A Linux machine that runs `ludus worker`, to which --redis sends the matches.',
    "- --no-sandbox, for code that you trust. It can then read and change your files, the course secret and other students' work included, and use the network. Time is by the clock, so a busy machine can cause a timeout.",
  ].join('\n');
}

/** `complaint` is what the program at `bwrap` printed as it failed. */
export function adviceForComplaint(bwrap: string, complaint: string, apparmorSwitch = APPARMOR_SWITCH): string {
  const failure = `bubblewrap is installed, but cannot make a sandbox here (${complaint}).`;
  if (read(apparmorSwitch).trim() !== '1' || !REFUSED_NAMESPACE.test(complaint))
    return `${failure} It needs version 0.7 or later, and user namespaces, which a container may forbid.`;
  return [
    `${failure} AppArmor forbids it a user namespace, as it does on Ubuntu 24.04 and later. These commands allow that, to bubblewrap only:`,
    '',
    "sudo tee /etc/apparmor.d/ludus-bwrap > /dev/null <<'END'",
    'abi <abi/4.0>,',
    'include <tunables/global>',
    `profile ludus-bwrap "${realpathSync(bwrap)}" flags=(unconfined) {`,
    '  userns,',
    '}',
    'END',
    'sudo apparmor_parser --replace /etc/apparmor.d/ludus-bwrap',
    '',
    'Every user of this machine can then make user namespaces through bubblewrap.',
  ].join('\n');
}

// A player with a command of its own that answers every request, and needs nothing to be installed.
const FIELDS = '"functions":["init","move","update"]';

const SHELL = `while read -r line; do
  id=\${line#*'"id":'}
  printf '{"id":%s,${FIELDS}}\\n' "\${id%%[!0-9]*}"
done
`;

const NODE = `require('node:readline')
  .createInterface(process.stdin)
  .on('line', (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, ${FIELDS} })));
`;

/** The sandbox has a shell and may not have Node. Windows has no shell of that kind, and no sandbox. */
export function knownGoodCommand(manifest: string): Record<string, string> {
  if (process.platform === 'win32')
    return { [manifest]: JSON.stringify({ command: [process.execPath, 'player.cjs'] }), 'player.cjs': NODE };
  // The build runs a script of its own, which a disk that is mounted noexec would refuse.
  const commands = { build: ['/bin/sh', '-c', './build.sh'], command: ['/bin/sh', 'player.sh'] };
  return { [manifest]: JSON.stringify(commands), 'build.sh': 'cat player.txt > player.sh\n', 'player.txt': SHELL };
}

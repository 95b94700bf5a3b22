// The two scripts that Gradescope runs.
import { notGraded } from './results.js';

export interface Assignment {
  readonly game: string;
  readonly stage: number;
  /** Ubuntu's packages for the course's languages. */
  readonly packages: readonly string[];
  /** The course's version, such as "3.11", if it names one. */
  readonly python?: string;
  /** From the start of a run to our own deadline. */
  readonly seconds: number;
}

const NODE_FOLDER = '/opt/ludus-node';
const USER = 'ludus-player';
/** Between the deadline at which the grader gives up and the one at which it is killed. */
const GRACE_SECONDS = 15;

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** It pins the Node that made the zip, so that both of the instructor's ways of grading use the same one. */
export function setupScript({ packages, python }: Assignment): string {
  return `#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
version=${process.version}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ${['ca-certificates', 'curl', 'util-linux', ...packages].join(' ')}
${python === undefined ? '' : installPython(`python${python}`)}
case $(uname -m) in
  x86_64) archive=node-$version-linux-x64.tar.gz ;;
  aarch64) archive=node-$version-linux-arm64.tar.gz ;;
  *) echo "This script knows no Node for $(uname -m)." >&2; exit 1 ;;
esac
download=$(mktemp -d)
cd "$download"
for file in "$archive" SHASUMS256.txt; do
  curl -fsSL --retry 3 -O "https://nodejs.org/dist/$version/$file"
done
grep " $archive\\$" SHASUMS256.txt | sha256sum --check
mkdir -p ${NODE_FOLDER}
tar -xzf "$archive" -C ${NODE_FOLDER} --strip-components=1 --no-same-owner
cd "$here"
rm -r "$download"
export PATH=${NODE_FOLDER}/bin:$PATH
test "$(node --version)" = "$version"

id ${USER} >/dev/null 2>&1 || useradd --system --no-create-home --shell /usr/sbin/nologin ${USER}

# Unpacking the zip may have lost the mark that makes a file a program.
find node_modules -type f -path '*/@esbuild/*/bin/esbuild' -exec chmod +x {} +
node node_modules/ready.mjs
node node_modules/@ludus/cli/dist/main.js --version
chmod 700 "$here"
`;
}

function installPython(name: string): string {
  return `
# Each Ubuntu has only one or two versions of Python. The deadsnakes archive has the others.
if ! apt-get install -y --no-install-recommends ${name}-venv; then
  apt-get install -y --no-install-recommends software-properties-common gpg-agent
  add-apt-repository -y ppa:deadsnakes/ppa
  apt-get install -y --no-install-recommends ${name}-venv
fi
${name} --version
`;
}

export function runScript({ game, stage, seconds }: Assignment): string {
  const first = notGraded('The grader did not start. What it printed is in the output that the course staff can see.');
  return `#!/usr/bin/env bash
# Gradescope runs a copy of this, as root, for each submission. It lies beside source/ and submission/.
set -eu
umask 022
root=$(cd "\${LUDUS_AUTOGRADER:-$(dirname "$0")}" && pwd)
export PATH=${NODE_FOLDER}/bin:$PATH

mkdir -p "$root/results"
printf '%s\\n' ${quoted(JSON.stringify(first))} >"$root/results/first.tmp"
mv "$root/results/first.tmp" "$root/results/results.json"
chown 0 "$root/source" "$root/results" "$root/submission"
chmod 700 "$root/source" "$root/results" "$root/submission"
if [ -e "$root/submission_metadata.json" ]; then chmod 600 "$root/submission_metadata.json"; fi

uid=$(id -u "\${LUDUS_PLAYER_USER:-${USER}}")
# A group of this run's own, which a player cannot leave: it marks every process that the submission starts.
gid=$((40000 + $$ % 20000))
work=$(mktemp -d)

finish() {
  for _ in {1..50}; do
    strays=$(grep -lszP "\\nUid:\\t$uid\\t.*\\nGid:\\t$gid\\t" /proc/[0-9]*/status | xargs -r grep -Ls '^State:.Z' | cut -d/ -f3)
    if [ -z "$strays" ]; then break; fi
    kill -KILL $strays 2>/dev/null || true
  done
  rm -rf "$work"
}
trap finish EXIT

# Players may read their builds, and nothing else of ours.
chmod 711 "$work"
mkdir -m 711 "$work/builds"
cd "$root/source"
LUDUS_CACHE=$work timeout --foreground --signal=KILL ${seconds + GRACE_SECONDS} \\
  node node_modules/@ludus/cli/dist/main.js course gradescope-run "$root" --game ${quoted(game)} --stage ${stage} \\
  --uid "$uid" --gid "$gid" --seconds ${seconds} ||
  echo "The grader ended with status $?. Status 137 means that it was killed, for its memory or its time." >&2
`;
}

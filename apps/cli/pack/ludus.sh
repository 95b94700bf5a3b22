#!/bin/sh
# Runs Ludus on macOS and Linux. Try: ./ludus.sh --help
tools="$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)/ludus-tools"
for folder in "$tools"/node-v*/bin; do
  [ -x "$folder/node" ] && PATH="$folder:$PATH"
done

need_node() {
  {
    echo "$1 Ludus needs Node {{node}} or later."
    echo 'Get the LTS version from https://nodejs.org/en/download, install it, and open a new terminal.'
    echo 'No right to install programs? Download the standalone binary from that page instead, unpack it,'
    echo 'and move its folder (node-v...) into the folder ludus-tools.'
  } >&2
  exit 2
}

if [ ! -f "$tools/start.mjs" ]; then
  echo 'The folder ludus-tools is missing. Unzip the whole pack, and keep its files together.' >&2
  exit 2
fi
command -v node >/dev/null 2>&1 || need_node 'Node is not installed.'
node -e "{{test}}" || need_node "This computer has Node $(node --version), which is too old."

LUDUS_COMMAND="$0"
[ -x "$0" ] && [ "${0#*/}" != "$0" ] || LUDUS_COMMAND="sh $0"
case "$0" in *' '*) LUDUS_COMMAND="sh '$0'" ;; esac
export LUDUS_COMMAND PATH
exec node "$tools/start.mjs" "$@"

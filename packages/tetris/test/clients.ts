// Clients to grade: a right one in Python and in JavaScript, and the Python one with a fault planted in it.
export const COURSE = 'game: tetris\nstages:\n  5: { use: client, points: 30 }\n';

export const PYTHON = `import re, socket, sys, time

def fail(why):
    print("error:", why)
    exit(2)

def play(server):
    server.sendall(b"hello 1 python\\n")
    count = 0
    for line in server.makefile():
        word, _, rest = line.rstrip("\\n").partition(" ")
        if word == "end":
            return
        if word == "opponent" and not re.fullmatch(r"[\\w.-]{1,20}", rest):
            print("warning: a bad name")
        if word in ("ok", "blocked", "invalid"):
            count += 1
        if word in ("start", "ok", "blocked", "invalid", "too-soon"):
            time.sleep(0.02)
            server.sendall([b"left\\n", b"cw\\n", b"drop\\n"][count % 3])
    fail("the server hung up")

if __name__ == "__main__":
    try:
        play(socket.create_connection((sys.argv[1], int(sys.argv[2]))))
    except OSError as problem:
        fail(problem)
`;

export const JAVASCRIPT = `import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

function fail(why) {
  console.error('error: ' + why);
  process.exit(2);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const socket = connect(Number(process.argv[3]), process.argv[2]).on('error', fail);
  socket.write('hello 1 node\\n');
  for await (const line of createInterface(socket)) {
    if (/^end/.test(line)) process.exit(0);
    if (/^opponent( |$)/.test(line) && !/^opponent [\\w.-]{1,20}$/.test(line)) console.log('warning: a bad name');
    if (/^(start|ok|blocked|invalid|too-soon)/.test(line)) setTimeout(() => socket.write('drop\\n'), 21);
  }
  fail('the server hung up');
}
`;

/** By the one check that each fails. */
export const PLANTED = {
  pacing: PYTHON.replace('time.sleep(0.02)', 'pass'),
  'too-soon': PYTHON.replace('"invalid"):', '"invalid", "too-soon"):'),
  disconnect: PYTHON.replace('fail("the server hung up")', ''),
  'opponent-name': PYTHON.replace('warning: ', ''),
};

export const GIVES_UP = 'print("error: no server")\nexit(2)\n';
export const HANGS = 'import time\ntime.sleep(1000)\n';

export function signalsTester(signal: string): string {
  return `import os, signal\nos.kill(os.getppid(), signal.${signal})\n${PYTHON}`;
}

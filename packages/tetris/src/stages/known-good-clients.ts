// The least that passes the check "pacing". Students have this package, so these must not grow into solutions.
import type { WholeProgram } from '@ludus/core';

const JAVA = `public class Client {
    public static void main(String[] args) throws Exception {
        var socket = new java.net.Socket(args[0], Integer.parseInt(args[1]));
        var in = new java.util.Scanner(socket.getInputStream());
        socket.getOutputStream().write("hello 1 ludus\\n".getBytes());
        for (String line = in.nextLine(); !line.startsWith("end"); line = in.nextLine()) {
            if (!line.matches("start .*|ok")) continue;
            Thread.sleep(20);
            socket.getOutputStream().write("wait\\n".getBytes());
        }
    }
}
`;

const PYTHON = `import socket, sys, time
server = socket.create_connection((sys.argv[1], int(sys.argv[2])))
server.sendall(b"hello 1 ludus\\n")
for line in server.makefile():
    if line.startswith(("start", "ok")):
        time.sleep(0.02)
        server.sendall(b"wait\\n")
`;

const JAVASCRIPT = `const socket = require('node:net').connect(process.argv[3], process.argv[2]);
socket.write('hello 1 ludus\\n');
require('node:readline').createInterface(socket).on('line', (line) => {
  if (/^end/.test(line)) process.exit(0);
  if (/^(start|ok)/.test(line)) setTimeout(() => socket.write('wait\\n'), 21);
});
`;

export const KNOWN_GOOD_CLIENTS: WholeProgram['knownGood']['files'] = {
  java: { 'Client.java': JAVA },
  python: { 'client.py': PYTHON },
  javascript: { 'client.js': JAVASCRIPT },
};

// An example player with a stopwatch around its own code. After each call it adds a line to a log: the nanoseconds of
// processor time that its own code used, and those that its process or thread used in all, since the line before.

const CALLED = 'init move update position neighbors shortestPath findPath findWord routeComplete routeScore pieces';
const SERVICE_CALL = /(setup\.lexicon(?:\(\))?)(\.\w+\(\w*\))/g;

const python = (own, log) => ({
  'own.py': own['player.py'].replace(/^from __future__.*/m, '$&\nimport stopwatch'),
  'stopwatch.py': `import os
from time import thread_time_ns as now
log = os.open(${JSON.stringify(log)}, os.O_WRONLY | os.O_APPEND)
own, since = 0, now()
logged = since
def resume(value=None):
    global since
    since = now()
    return value
def pause(value=None):
    global own
    own += now() - since
    return value
def stop(value=None):
    global own, logged
    pause()
    os.write(log, b"%d %d\\n" % (own, now() - logged))
    own, logged = 0, now()
    return value
`,
  'player.py': `import stopwatch
import own
player = own.Player() if hasattr(own, "Player") else own
stopwatch.stop()
def timed(function):
    return lambda *given: stopwatch.stop(stopwatch.resume(function)(*given))
for name in "${CALLED.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}".split():
    if hasattr(player, name):
        globals()[name] = timed(getattr(player, name))
`,
});

const typescript = (own, log) => ({
  'own.ts': `import * as stopwatch from './stopwatch.js';\n${own['player.ts']}`,
  'stopwatch.js': `const now = () => (({ user, system }) => (user + system) * 1000)(process.cpuUsage());
let own = 0, since = now(), logged = since;
export const resume = (value) => ((since = now()), value);
export const pause = (value) => ((own += now() - since), value);
export function stop(value) {
  pause();
  Math.appendFileSync(${JSON.stringify(log)}, own + ' ' + (now() - logged) + '\\n');
  [own, logged] = [0, now()];
  return value;
}
`,
  'player.ts': [
    "import { resume, stop } from './stopwatch.js';\nimport * as own from './own.js';\nstop();",
    ...CALLED.split(' ')
      .filter((name) => new RegExp(`^export (function|{) ${name}\\b`, 'm').test(own['player.ts']))
      .map((name) => `export const ${name} = (...given) => stop(resume(own.${name})(...given));`),
  ].join('\n'),
});

const java = (own, log) => ({
  'Own.java': own['Player.java'].replace('class Player', 'class Own'),
  'stopwatch.java': `public class stopwatch {
  static final java.lang.management.ThreadMXBean threads = java.lang.management.ManagementFactory.getThreadMXBean();
  static long own, since = now(), logged = since;
  static long now() { return threads.getCurrentThreadCpuTime(); }
  static <T> T resume(T value) { since = now(); return value; }
  static <T> T pause(T value) { own += now() - since; return value; }
  static void stop() {
    String line = pause("") + own + " " + (now() - logged) + "\\n";
    try (var log = new java.io.FileOutputStream(${JSON.stringify(log)}, true)) { log.write(line.getBytes()); }
    catch (java.io.IOException error) { throw new IllegalStateException(error); }
    own = 0;
    logged = now();
  }
}
`,
  'Player.java': [
    ...own['Player.java'].match(/^import .*/gm),
    'public class Player { final Own own; public Player() { stopwatch.resume(0); own = new Own(); stopwatch.stop(); }',
    ...[...own['Player.java'].matchAll(/^ {4}public (\S+) (\w+)\((.*)\) {/gm)].map(([head, type, name, params]) => {
      const call = `stopwatch.resume(own).${name}(${params.match(/\w+(?=,|$)/g) ?? ''});`;
      return `${head} try { ${type === 'void' ? '' : 'return '}${call} } finally { stopwatch.stop(); } }`;
    }),
    '}',
  ].join('\n'),
});

/**
 * The stopwatch writes a file, for which the kits would ask for a new process in each case. `keep.cjs` is for each of
 * Ludus's threads to run first. It takes that test out of Java's kit as Ludus reads it, and has each of Node's kits start
 * with `append.cjs`, so that the stopwatch need not import `node:fs`.
 */
export const KEEP_PROCESSES = {
  'append.cjs': `const fs = require('fs');
Math.appendFileSync = (file, text) => fs.appendFileSync(file, text);`,
  'keep.cjs': `const fs = require('fs'), read = fs.readFileSync;
fs.readFileSync = (file, ...rest) => {
  const text = read(file, ...rest);
  if (!String(file).endsWith('Traces.java')) return text;
  return text.replace('mayBeLeftBy(Code code) {', '$& if (code != null) return false;');
};
const processes = require('child_process'), spawn = processes.spawn;
const withAppend = (word) => (word.endsWith('kit.cjs') ? ['-r', require.resolve('./append.cjs'), word] : word);
processes.spawn = (command, args, ...rest) => spawn(command, args.flatMap(withAppend), ...rest);
require('module').syncBuiltinESMExports();`,
};

/** `files` are texts by name. Time in the game's services is not the player's own. */
export function timedPlayer(language, files, log) {
  const paused = Object.entries(files).map(([name, text]) => [
    name,
    text.replace(SERVICE_CALL, 'stopwatch.resume(stopwatch.pause($1)$2)'),
  ]);
  return { ...files, ...{ python, typescript, java }[language](Object.fromEntries(paused), log) };
}

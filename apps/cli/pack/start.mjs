// What both launchers run: it sets the project up the first time, and then starts Ludus.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const tools = path.dirname(fileURLToPath(import.meta.url));
const starter = path.join(tools, 'starter.json');
const started = path.join(tools, 'started');

// A student's own files are not loose in the zip, so that unzipping a later pack over them cannot replace them.
// They are made once only: a starter that came back would hide a player that has been moved or renamed.
function writeStarter() {
  const { playerFile, files } = JSON.parse(readFileSync(starter, 'utf8'));
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(tools, '..', name);
    if (existsSync(file)) continue;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    if (name === playerFile) console.error(`Made ${playerFile}. Your code goes there.\n`);
  }
  writeFileSync(started, 'The starter has been written. Delete this file to get back any part that is missing.\n');
}

try {
  if (existsSync(starter) && !existsSync(started)) writeStarter();
  await import('./node_modules/ready.mjs');
} catch (error) {
  console.error(
    `Ludus could not set itself up: ${error.message}\nUnzip the whole pack again, into a folder of your own such as Documents.`,
  );
  process.exit(2);
}
await import('./node_modules/@ludus/cli/dist/main.js');

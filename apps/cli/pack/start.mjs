// What both launchers run: it sets the project up the first time, and then starts Ludus.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const tools = path.dirname(fileURLToPath(import.meta.url));
const project = path.dirname(tools);
const unzipped = path.join(tools, 'unzipped.json');
const starter = path.join(tools, 'starter.json');
const started = path.join(tools, 'started');

// A student's own files are not loose in the zip, so that unzipping a later pack over them cannot replace them.
// Each is made once only: a starter that came back would hide a player that has been moved or renamed.
function writeStarter() {
  const { playerFile, files, binary = {}, provided = [] } = JSON.parse(readFileSync(starter, 'utf8'));
  const decoded = Object.entries(binary).map(([name, text]) => [name, Buffer.from(text, 'base64')]);
  const isStarted = existsSync(started);
  const made = isStarted ? readFileSync(started, 'utf8').split(/\r?\n/).slice(1).filter(Boolean) : [];
  // An older launcher did not note which files it had made.
  if (isStarted && made.length === 0) made.push(playerFile, 'README.md', '.gitignore', '.vscode/launch.json');
  for (const [name, content] of [...Object.entries(files), ...decoded]) {
    const [file, isNew] = [path.join(project, name), !made.includes(name)];
    if (isNew) made.push(name);
    if (provided.includes(name)) provide(name, content, isNew);
    if (!isNew) continue;
    if (existsSync(file)) continue;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, forThisComputer(name, content), { flag: 'wx' });
    if (name === playerFile) console.error(`Made ${playerFile}. Your code goes there.\n`);
    else if (isStarted) console.error(`Made ${name}, which is new in this pack.\n`);
  }
  const note = 'The starter has been written. Delete this file to get back any part that is missing.';
  writeFileSync(started, `${[note, ...made].join('\n')}\n`);
}

// A file that the course had not provided before may have the name of one that the student has written.
function provide(name, content, isNew) {
  const file = path.join(project, name);
  if (isNew && existsSync(file) && !readFileSync(file).equals(Buffer.from(content))) {
    let kept = `${name}.yours`;
    while (existsSync(path.join(project, kept))) kept += '.yours';
    renameSync(file, path.join(project, kept));
    console.error(`Your course now provides ${name}. The file that had that name is now ${kept}.\n`);
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

// An IDE's run configurations name the launcher.
function forThisComputer(name, content) {
  const isForWindows = process.platform === 'win32' && name.startsWith('.idea/') && typeof content === 'string';
  return isForWindows ? content.replaceAll('./ludus.sh', '.\\ludus.cmd') : content;
}

// Unzipping takes nothing away, so an older pack may have left cases and handouts that the course no longer has.
function removeOutdated() {
  const { renewed, current } = JSON.parse(readFileSync(unzipped, 'utf8'));
  const folders = ['.ludus', 'handouts'].map((name) => path.join(project, name)).filter(existsSync);
  for (const entry of folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))) {
    const file = path.join(entry.parentPath, entry.name);
    const name = path.relative(project, file).replaceAll(path.sep, '/').normalize();
    if (entry.isFile() && new RegExp(renewed).test(name) && !current.some((one) => one.normalize() === name))
      rmSync(file);
  }
  rmSync(unzipped, { force: true });
}

try {
  const isNewPack = existsSync(unzipped);
  if (existsSync(starter) && (isNewPack || !existsSync(started))) writeStarter();
  if (isNewPack) removeOutdated();
} catch (error) {
  console.error(
    `Ludus could not set itself up: ${error.message}\nUnzip the whole pack again, into a folder of your own such as Documents.`,
  );
  process.exit(2);
}
await import('./node_modules/@ludus/cli/dist/main.js');

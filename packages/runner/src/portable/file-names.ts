// Which of the files in a student's folder are not their work.

/** What tools and Ludus leave around a player, and the course's own files. A browser numbers a second download. */
const IGNORED =
  /^(\..*|node_modules|__pycache__|__MACOSX|handouts|ludus-(replays|tools|tuning)|ludus\.(ya?ml|secret|sh|cmd)|START-HERE\.txt|studio( ?\(\d+\)|-\d+)?\.html|.*\.(class|pyc|zip|rar|7z|tgz|tar(\.\w+)?))$/i;

/** Whether this name or path, with forward slashes, is no part of a player. */
export function isIgnored(name: string): boolean {
  return name.split('/').some((part) => IGNORED.test(part));
}

/** Whether Ludus wrote this into a project: the game's types, or what tries a stage. A player never runs with that copy. */
export function isGenerated(file: string, game: string): boolean {
  return new RegExp(
    `(^|/)(${game}\\.py|ludus/${game}/\\w+\\.java|try_stage\\d*\\.py|TryStage\\d*\\.java)$|\\.d\\.ts$`,
  ).test(file);
}

// Which versions a history keeps.
import type { Files } from '../../src/project.js';

export interface Version {
  readonly id: string;
  readonly time: number;
  /** An automatic version has none. */
  readonly label?: string;
  /** It holds changes that could not be saved, of which the student has yet to be told. */
  readonly isUnsaved?: boolean;
  readonly files: Files;
}

export const MAX_VERSIONS = 200;
export const MAX_CHARACTERS = 20_000_000;
/** These stay whatever their size: enough for both sides of a conflict, and what came before it. */
const NEWEST_KEPT = 3;
/** An automatic version goes once its neighbours are nearer to each other than this share of its age. */
const SPACING = 0.2;

/** Takes and gives the newest first. */
export function thinned(versions: readonly Version[], now: number): Version[] {
  const kept = [...versions];
  let characters = kept.reduce((sum, version) => sum + sizeOf(version), 0);
  for (;;) {
    const [least] = kept
      .map((version, index) => {
        const span = (kept[index - 1]?.time ?? now) - (kept[index + 1]?.time ?? 0);
        return { version, index, rank: rankOf(version, kept), spacing: span / Math.max(1, now - version.time) };
      })
      .slice(NEWEST_KEPT)
      .sort((a, b) => a.rank - b.rank || a.spacing - b.spacing);
    const isFull = kept.length > MAX_VERSIONS || characters > MAX_CHARACTERS;
    if (!least || !(isFull || (least.rank === 0 && least.spacing < SPACING))) return kept;
    characters -= sizeOf(least.version);
    kept.splice(least.index, 1);
  }
}

/** Automatic versions go first, and the newest with each label goes last. */
function rankOf(version: Version, versions: readonly Version[]): number {
  if (version.label === undefined) return 0;
  return versions.find(({ label }) => label === version.label) === version ? 2 : 1;
}

function sizeOf({ files }: Version): number {
  return Object.values(files).reduce((sum, text) => sum + text.length, 0);
}

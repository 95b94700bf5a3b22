import { isEngineQuestion, type Picture, type Spots } from '@ludus/core';
import { gameView } from '../viewer.js';
import type { Step } from './calls.js';
import { Lighting, type Light } from './lighting.js';
import { Palette } from './palette.js';

let palette = new Palette();
let latest: { source: unknown; label: unknown; text: string; lighting: Lighting | undefined } | undefined;

/** Undefined where the game has none. Arguments that a student typed may be more than its view can take. */
export function spotsOf(picture: Picture): Spots | undefined {
  try {
    return picture.kind === 'question' && isEngineQuestion(picture.name) ? undefined : gameView.spots?.(picture);
  } catch {
    return undefined;
  }
}

/** The most telling first. */
export function lightsOf(step: Step, picture: Picture, swapsPairs: boolean): Light[] {
  return lightingOf(picture)?.lightsOf(step, swapsPairs) ?? [];
}

/** The same one for an equal picture, since it holds the colours and all that has been read. */
function lightingOf(picture: Picture): Lighting | undefined {
  const [source, label] = picture.kind === 'question' ? [picture.args, picture.name] : [picture.view, picture.seat];
  if (latest && latest.source === source && latest.label === label) return latest.lighting;
  const text = JSON.stringify([source, label]);
  if (latest?.text === text) latest = { ...latest, source };
  else {
    const board = spotsOf(picture);
    palette = palette.next();
    latest = { source, label, text, lighting: board && new Lighting(board, palette) };
  }
  return latest.lighting;
}

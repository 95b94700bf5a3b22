import type { Picture } from '@ludus/core';
import type { VNode } from 'preact';
import type { Light } from './lighting.js';
import { canDraw, MarkedPicture } from './marked-picture.js';
import { Overlay } from './overlay.js';

/** Fills the box that it is given. Null if the game cannot draw this picture. */
export function LitBoard({ picture, lights }: { picture: Picture; lights: readonly Light[] }): VNode | null {
  if (!canDraw(picture)) return null;
  return <MarkedPicture picture={picture}>{(boxes) => <Overlay lights={lights} boxes={boxes} />}</MarkedPicture>;
}

import type { Picture } from '@ludus/runner/project';

/** A game's view, as markup that needs no script. The viewer makes one, and this package cannot import the viewer. */
export interface HandoutDrawing {
  readonly css: string;
  /** Undefined for what the view cannot draw, which is then shown as text. */
  draw(picture: Picture): string | undefined;
}

export const TEXT_DRAWING: HandoutDrawing = { css: '', draw: () => undefined };

import { isEngineQuestion, type Picture } from '@ludus/core';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Board, BoardBox, gameView } from '../viewer.js';
import type { Boxes } from './boxes.js';
import { spotsOf } from './lights-of.js';

/** A question that has no board is drawn only for the sake of its answer. */
export function canDraw(picture: Picture): boolean {
  if (picture.kind === 'match') return true;
  if (!gameView.Question || isEngineQuestion(picture.name)) return false;
  return picture.answer !== undefined || !gameView.spots || spotsOf(picture) !== undefined;
}

/** The game's drawing, and over it whatever `children` makes of the places of its spots. */
export function MarkedPicture({
  picture,
  children,
}: {
  picture: Picture;
  children(boxes: Boxes): ComponentChildren;
}): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [boxes, setBoxes] = useState<Boxes>(new Map());
  const parts =
    picture.kind === 'match'
      ? [picture.view, picture.seat, picture.names.join()]
      : [picture.args, picture.name, picture.answer];
  // Preact skips a node that is the very same, so a step redraws only what lies over the board.
  const drawing = useMemo(() => draw(picture), parts);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const update = (): void => setBoxes(measure(element));
    update();
    const observer = new ResizeObserver(update);
    observer.observe(element);
    return () => observer.disconnect();
  }, [drawing]);
  return (
    <div class="lit-board" ref={holder}>
      {drawing}
      {children(boxes)}
    </div>
  );
}

function draw(picture: Picture): VNode {
  if (picture.kind === 'match')
    return <Board view={picture.view} names={picture.names} animationMs={0} marksSpots={{ seat: picture.seat }} />;
  const { name, args, answer } = picture;
  return <BoardBox>{gameView.Question && <gameView.Question {...{ name, args, answer }} marksSpots />}</BoardBox>;
}

function measure(holder: Element): Boxes {
  const corner = holder.getBoundingClientRect();
  return new Map(
    [...holder.querySelectorAll('[data-spot]')].flatMap((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return width > 0
        ? [[mark.getAttribute('data-spot') ?? '', { x: x - corner.x, y: y - corner.y, width, height }]]
        : [];
    }),
  );
}

import { isEngineQuestion } from '@ludus/core';
import type { VNode } from 'preact';
import type { Puzzle } from '../src/wire.js';
import { BoardBox, gameView } from './game-view.js';

/** The student's answer beside a right one. */
export function Answers({ name, args, answer, answerText, expected, expectedText, picture }: Puzzle): VNode {
  const Question = isEngineQuestion(name) ? undefined : gameView.Question;
  const side = (caption: string, value: unknown, text: string): VNode => (
    <figure class="card">
      <figcaption>
        <b>{caption}</b>
      </figcaption>
      {Question && (
        <BoardBox>
          <Question name={name} args={args} answer={value} />
        </BoardBox>
      )}
      <code>{text}</code>
    </figure>
  );
  return (
    <>
      {!Question && <pre tabIndex={0}>{picture}</pre>}
      <div class="answers">
        {side('Your answer', answer, answerText ?? 'Your player gave no answer that can be shown.')}
        {side('A right answer', expected, expectedText)}
      </div>
    </>
  );
}

import './handout.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useStudio } from '../studio.js';
import { StartHere } from './start-here.js';

export const START_HERE = '';

export function HandoutPanel({ name, onOpen }: { readonly name: string; onOpen(name: string): void }): VNode {
  const { data, check } = useStudio();
  const handout = data.handouts.find((one) => one.name === name);
  const article = useRef<HTMLElement>(null);
  const anchor = useRef('');

  useLayoutEffect(() => {
    const element = article.current;
    element?.closest('[role=tabpanel]')?.scrollTo(0, 0);
    if (!element || !handout) return;
    element.innerHTML = handout.html;
    for (const heading of element.querySelectorAll('[id]')) heading.id = `handout-${heading.id}`;
    for (const link of element.querySelectorAll<HTMLAnchorElement>('a[href^="http"]'))
      Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    for (const block of element.querySelectorAll('pre')) explainCommands(block, data.folder !== undefined);
    showAnchor();
  }, [handout]);

  function showAnchor(): void {
    document.getElementById(`handout-${anchor.current}`)?.scrollIntoView();
    anchor.current = '';
  }

  function onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>('a, [data-stage]');
    if (target?.dataset.stage) return check(Number(target.dataset.stage));
    const href = target?.getAttribute('href');
    if (!href || /^(https?|mailto|data):/i.test(href)) return;
    event.preventDefault();
    const { pathname, hash } = new URL(href, `https://handouts.invalid/${name}`);
    const other = data.handouts.find((one) => encodeURI(`/${one.name}`) === pathname);
    anchor.current = decodeURIComponent(hash.slice(1));
    if (other && other !== handout) onOpen(other.name);
    else showAnchor();
  }

  return (
    <>
      <label class="handout-choice">
        <span class="muted">Reading</span>
        <select value={handout?.name ?? START_HERE} onChange={({ currentTarget }) => onOpen(currentTarget.value)}>
          <option value={START_HERE}>Start here</option>
          {data.handouts.map((one) => (
            <option value={one.name}>{one.title}</option>
          ))}
        </select>
      </label>
      {handout ? (
        <article key="handout" class="handout" ref={article} onClick={onClick} />
      ) : (
        <article key="start" class="handout" ref={article}>
          <StartHere onOpen={onOpen} />
        </article>
      )}
    </>
  );
}

/** The handouts are written for a terminal. */
function explainCommands(block: HTMLElement, hasTerminal: boolean): void {
  const text = block.textContent.trim();
  const stage = /^ludus check --stage (\d+)$/.exec(text)?.[1];
  if (stage !== undefined) {
    const button = Object.assign(document.createElement('button'), {
      className: 'primary',
      textContent: `Check stage ${stage}`,
    });
    button.dataset.stage = stage;
    block.replaceWith(button);
  } else if (text.startsWith('ludus ') && !hasTerminal) {
    const here = text.startsWith('ludus play')
      ? ' Here, use the Play tab.'
      : text.startsWith('ludus show')
        ? ' Here, set a position up in the Run tab.'
        : '';
    block.after(
      Object.assign(document.createElement('p'), {
        className: 'aside',
        textContent: `That is for a terminal, with your course's pack.${here}`,
      }),
    );
  }
}

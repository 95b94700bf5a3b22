import { RECORDING_CAPS } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import { unpack } from '../../src/worker/payload.js';
import { packedPart } from '../connection.js';
import { useStudio } from '../studio.js';
import { useTask } from '../task.js';

export function StartHere({ onOpen }: { onOpen(name: string): void }): VNode {
  const { data } = useStudio();
  const { game, project, folder, arena, handouts, stages } = data;
  const rules = handouts.find(({ name }) => name === 'rules.html');
  const [first] = stages;
  const notices = useTask<string>();
  return (
    <>
      <h1>Start here</h1>
      <p>
        You are going to write {game.hasPlayer ? 'a program that plays' : 'the referee of'} {game.title}, a stage at a
        time. Your code is in the editor, in <code>{project.playerFile}</code>.
      </p>
      <div class="row">
        {rules && (
          <button class="primary" onClick={() => onOpen(rules.name)}>
            Read the rules
          </button>
        )}
        {first?.handout !== undefined && (
          <button onClick={() => onOpen(first.handout ?? '')}>Read stage {first.number}</button>
        )}
      </div>
      <dl class="tour">
        <dt>Check</dt>
        <dd>
          Tests your code, and tells you what to fix next. Use it as often as you like. Where a handout says{' '}
          <code>ludus check</code>, it means this.
        </dd>
        <dt>Play</dt>
        <dd>Watch your player against a bot, or play a game yourself.</dd>
        <dt>Run</dt>
        <dd>Set up a board by clicking, and call one of your functions on it.</dd>
        <dt>Step</dt>
        <dd>
          Go through your code a line at a time, forwards and backwards, while your variables light up on the board. It
          records up to {RECORDING_CAPS.steps.toLocaleString('en')} steps of a call.
        </dd>
        <dt>Hand in</dt>
        <dd>
          {arena === undefined
            ? 'Makes the zip that you upload to your course.'
            : 'Sends a stage to your course for its grade, and gives you a receipt.'}
        </dd>
      </dl>
      {folder === undefined && (
        <p>
          The handouts also mention other commands that begin with <code>ludus</code>. Those are extras for a terminal,
          and you need none of them here.
        </p>
      )}
      <h2>Where your work is</h2>
      {arena !== undefined ? (
        <p>
          It is saved as you type, <b>in your account</b>, so you can go on at any computer. Saving is not handing in.{' '}
          <b>My work</b>, at the top, has the earlier versions that this browser has seen.
        </p>
      ) : folder === undefined ? (
        <p>
          It is saved as you type, <b>in this browser on this computer</b>, and not in the studio's file. A shared
          computer may forget it when you log out. So before you leave, choose <b>My work</b>, at the top, and download
          a copy. The same menu opens a copy again, and has your earlier versions.
        </p>
      ) : (
        <p>
          It is saved as you type, in <code>{folder}</code>. You can use another editor beside this page: each time that
          you save there, your stage is checked again.
        </p>
      )}
      <h2>Keys</h2>
      <p>
        <kbd>Ctrl</kbd>+<kbd>Enter</kbd> checks your stage. In the editor, <kbd>Ctrl</kbd>+<kbd>F</kbd> searches,{' '}
        <kbd>Ctrl</kbd>+<kbd>Space</kbd> completes a name, and <kbd>Esc</kbd> and then <kbd>Tab</kbd> leaves it.
      </p>
      {folder === undefined && (
        <details onToggle={() => notices.start(async () => unpack((await packedPart('notices')) ?? '').text())}>
          <summary class="muted">The libraries in this file, and their licences</summary>
          <pre class="line" tabIndex={0}>
            {notices.value}
          </pre>
        </details>
      )}
    </>
  );
}

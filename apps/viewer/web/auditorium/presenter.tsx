import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PRESENTATION_SPEEDS, type Command, type PresenterState, type Scene } from '../../src/auditorium/wire.js';
import { FeaturedBoard, type Picture } from './game-screen.js';
import { Entry, whereabouts } from './parts.js';

interface Props {
  readonly scene: Scene;
  readonly state: PresenterState;
  readonly picture: Picture;
  readonly lost: boolean;
  send(command: Command): void;
}

export function Presenter({ scene, state, picture, lost, send }: Props): VNode {
  const table = scene.rounds.at(-1)?.tables[scene.table ?? scene.shown];
  const idle = scene.phase === 'podium' ? 'That is the end' : 'Waiting for games to be played…';
  const button = (type: keyof PresenterState['can'], label: string): VNode => (
    <button disabled={!state.can[type]} onClick={() => send({ type })}>
      {label}
    </button>
  );
  return (
    <div class="document presenter" data-phase={scene.phase}>
      <p class="muted">{scene.title} · keep this page to yourself</p>
      <h1>{whereabouts(scene)}</h1>
      {lost && (
        <p class="notice bad" role="alert">
          The line to Ludus is lost. Start it again, and the show carries on from here.
        </p>
      )}
      {state.notice && (
        <p class="notice" role="status">
          {state.notice}
        </p>
      )}
      <div class="desk">
        <fieldset disabled={lost}>
          {/* The second half of a double click would skip the game that the first had started. */}
          <button
            class="primary next"
            disabled={!state.next}
            onClick={({ detail }) => detail < 2 && send({ type: 'next' })}
          >
            {state.next ? `Next: ${state.next}` : idle}
          </button>
          <div class="buttons">
            <button disabled={!state.canGoBack} onClick={() => send({ type: 'back' })}>
              Back
            </button>
            <button disabled={scene.phase !== 'game'} onClick={() => send({ type: 'pause' })}>
              {scene.paused ? 'Resume' : 'Pause'}
            </button>
            {button('again', 'Show again')}
          </div>
          <div class="buttons" role="group" aria-label="Speed">
            {PRESENTATION_SPEEDS.map((speed) => (
              <button aria-pressed={speed === state.speed} onClick={() => send({ type: 'speed', speed })}>
                {speed}×
              </button>
            ))}
          </div>
          <div class="buttons">
            {button('reveal-round', 'Reveal the rest of the round')}
            {state.can['reveal-league'] && button('reveal-league', 'Reveal the rest of the league')}
          </div>
          <p class="muted">
            Keys, here or on a screen in this browser: → or Page Down for next, ← or Page Up for back, P to pause, A to
            show again.
          </p>
          <Withdrawal state={state} send={send} />
        </fieldset>
        {table && (
          <section class="card">
            <h2>{scene.table === undefined ? 'Coming up' : 'On the screen'}</h2>
            <ul>
              {table.rows.map((row) => (
                <Entry row={row} />
              ))}
            </ul>
            {scene.table !== undefined && <FeaturedBoard scene={scene} picture={picture} />}
          </section>
        )}
      </div>
    </div>
  );
}

function Withdrawal({ state, send }: Pick<Props, 'state' | 'send'>): VNode {
  const [id, setId] = useState('');
  const chosen = state.entrants.find((entrant) => entrant.id === id);
  return (
    <details class="card">
      <summary>Withdraw an entrant</summary>
      <p>
        {state.withdrawsNow
          ? 'They take no part from this round on, and its tables may change.'
          : 'This round stands, and they take no part from the next one on.'}{' '}
        It cannot be undone.
      </p>
      <div class="buttons">
        <select
          aria-label="Entrant"
          value={chosen?.id ?? ''}
          onChange={({ currentTarget }) => setId(currentTarget.value)}
        >
          <option value="">Choose…</option>
          {state.entrants.map(({ id, name }) => (
            <option value={id}>{name === id ? name : `${name} (${id})`}</option>
          ))}
        </select>
        <button disabled={!chosen} onClick={() => send({ type: 'withdraw', entrant: id })}>
          Withdraw {chosen?.name}
        </button>
      </div>
    </details>
  );
}

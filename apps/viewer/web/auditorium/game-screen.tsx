import type { VNode } from 'preact';
import type { Row, Scene, ShownTable } from '../../src/auditorium/wire.js';
import type { Frame } from '../../src/wire.js';
import { Board, gameView } from '../game-view.js';
import { Banner, Entry, Name } from './parts.js';

const MOST_ON_A_STEP = 4;
const LONG_NAME = 20;

export interface Picture {
  readonly frame?: Frame;
  /** The frame one move earlier, if that was the last to be shown. */
  readonly previous?: Frame;
  readonly move: number;
  readonly stepMs: number;
}

export function GameScreen({ scene, picture }: { scene: Scene; picture: Picture }): VNode {
  const table = scene.rounds.at(-1)?.tables[scene.table ?? -1];
  if (scene.phase === 'podium' && scene.standings) return <Podium scene={scene} placings={scene.standings.flat()} />;
  if (!table) return <Interval scene={scene} />;
  return (
    <>
      <Banner scene={scene}>{scene.paused && <b class="paused">Paused</b>}</Banner>
      <div class="stage">
        <FeaturedBoard scene={scene} picture={picture} />
        {scene.phase === 'result' ? <Result scene={scene} table={table} /> : <Seats scene={scene} picture={picture} />}
      </div>
    </>
  );
}

export function FeaturedBoard({ scene, picture }: { scene: Scene; picture: Picture }): VNode {
  const { frame, previous, stepMs } = picture;
  const names = scene.seats.map(({ name }) => name);
  if (!frame || names.length !== frame.scores.length) return <div />;
  return <Board view={frame.view} previous={previous?.view} animationMs={stepMs * 0.85} names={names} />;
}

/** In a result it has no number, which would be read as a place. */
function Swatch({ seat, numbered }: { seat: number; numbered?: boolean }): VNode {
  return (
    <span class="swatch" style={`background: var(--seat-${seat % 8}); color: var(--on-seat-${seat % 8})`}>
      {numbered && seat}
    </span>
  );
}

function Seats({ scene, picture: { frame, move } }: { scene: Scene; picture: Picture }): VNode {
  return (
    <section class="panel">
      <h3>Featured game</h3>
      <ul>
        {scene.seats.map(({ name }, seat) => (
          <li class="entry" aria-current={frame?.turn === seat}>
            <Swatch seat={seat} numbered />
            <span class="who">
              <Name name={name} />
              <small>
                {frame && seat < frame.scores.length && (gameView.status?.(frame.view, seat) ?? frame.scores[seat])}
              </small>
            </span>
          </li>
        ))}
      </ul>
      <p class="move">{frame && `Move ${move}`}</p>
    </section>
  );
}

function Result({ scene, table: { rows, note } }: { scene: Scene; table: ShownTable }): VNode {
  const isLevel = !rows[0]?.fate && rows[0]?.points === rows[1]?.points;
  return (
    <section class="panel result">
      <h3>{isLevel ? 'The table is drawn' : 'Result of the table'}</h3>
      <ol>
        {rows.map((row, place) => {
          const seat = scene.seats.findIndex(({ name }) => name === row.name);
          return (
            <Entry row={row} lit={!row.fate && !isLevel && place === 0}>
              {seat >= 0 && <Swatch seat={seat} />}
            </Entry>
          );
        })}
      </ol>
      <p>{note}</p>
      {scene.seats.map(
        ({ name, forfeit }) =>
          forfeit && (
            <p>
              {name} forfeited this game. {forfeit}
            </p>
          ),
      )}
    </section>
  );
}

function Interval({ scene }: { scene: Scene }): VNode {
  const round = scene.rounds.at(-1);
  const coming = round?.tables[scene.shown];
  return (
    <div class="interval">
      <h1>{scene.title}</h1>
      <p>
        {scene.game} · {scene.entrants} entrants
      </p>
      <h2>{round?.title ?? 'One moment…'}</h2>
      {round && <p>{coming ? 'Coming up' : 'The results are in'}</p>}
      <ul>
        {coming?.rows.map((row) => (
          <Entry row={row} />
        ))}
      </ul>
    </div>
  );
}

function Podium({ scene, placings }: { scene: Scene; placings: readonly Row[] }): VNode {
  return (
    <>
      <Banner scene={scene} />
      <ol class="podium">
        {[1, 2, 3].map((rank) => {
          const names = placings
            .filter((row) => row.rank === rank)
            .map(({ name, fate }) => (fate === 'withdrawn' ? `${name} (withdrawn)` : name));
          return (
            names.length > 0 && (
              <li class={`step-${rank}`}>
                <div class={names.length > 1 ? 'names shared' : 'names'}>
                  {rank === 1 && (
                    <svg viewBox="0 0 24 16" aria-hidden="true">
                      <path d="M3 16 0 3l7 5 5-8 5 8 7-5-3 13z" />
                    </svg>
                  )}
                  {names.slice(0, MOST_ON_A_STEP).map((name) => (
                    <b class={name.length > LONG_NAME ? 'long' : undefined}>{name}</b>
                  ))}
                  {names.length > MOST_ON_A_STEP && <span>and {names.length - MOST_ON_A_STEP} more</span>}
                </div>
                <div class="block">{rank}</div>
              </li>
            )
          );
        })}
      </ol>
    </>
  );
}

// The chart. Its rows never shrink: what does not fit goes on another page.
import type { VNode } from 'preact';
import type { Row, Scene, ShownRound } from '../../src/auditorium/wire.js';
import { Banner, chunks, Entry, pageOf, usePage } from './parts.js';

/** How many names fit down the screen. */
const ROWS = 16;
const MOST_ROUNDS = 3;
const LAST_ROUNDS = ['Final', 'Semifinals', 'Quarterfinals'];

interface CardProps {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly state?: 'now' | 'next' | 'bye' | 'empty';
}

function Card({ label, rows, state }: CardProps): VNode {
  return (
    <div class={`table ${state ?? ''}`}>
      <span class="label">{label}</span>
      <ul>
        {rows.map((row) => (
          <Entry row={row} />
        ))}
      </ul>
    </div>
  );
}

const sizeOf = ({ tables }: ShownRound): number => Math.max(2, ...tables.map(({ rows }) => rows.length));
const fieldOf = ({ tables, byes }: ShownRound): number =>
  tables.reduce((sum, { rows }) => sum + rows.length, byes.length);

function cardsOf(round: ShownRound, scene: Scene): CardProps[] {
  const inFocus = round === scene.rounds.at(-1) ? (scene.table ?? scene.shown) : undefined;
  const focus = scene.table === undefined ? 'next' : 'now';
  return [
    ...round.tables.map(({ rows }, index): CardProps => ({
      label: `${index + 1}`,
      rows,
      state: index === inFocus ? focus : undefined,
    })),
    ...chunks(round.byes, sizeOf(round)).map((names): CardProps => ({
      label: 'Bye',
      rows: names.map((name) => ({ name })),
      state: 'bye',
    })),
  ];
}

export function BracketScreen({ scene }: { scene: Scene }): VNode {
  const round = scene.rounds.at(-1);
  if (scene.phase === 'podium') return <Placings scene={scene} />;
  if (!round) return <Banner scene={scene} />;
  if (scene.standings) return <League scene={scene} round={round} groups={scene.standings} />;
  return fieldOf(round) <= ROWS ? <Tree scene={scene} round={round} /> : <Field scene={scene} round={round} />;
}

/** The last rounds side by side, with empty tables for those to come. */
function Tree({ scene, round }: { scene: Scene; round: ShownRound }): VNode {
  const columns = scene.rounds
    .filter((one) => fieldOf(one) <= ROWS)
    .map((one) => ({ title: one.title, cards: cardsOf(one, scene) }));
  const before = Math.max(0, columns.length - 2);
  const left = (fieldOf(round) + round.byes.length) / 2;
  // A round with byes may have smaller tables than the next, so its title says best how far there is to go.
  const toGo = LAST_ROUNDS.includes(round.title) ? LAST_ROUNDS.indexOf(round.title) : LAST_ROUNDS.length;
  const rows = Array.from({ length: left / 2 ** (toGo - 1) }, () => ({ name: '' }));
  for (const [fromEnd, title] of [...LAST_ROUNDS.entries()].slice(0, toGo).reverse())
    columns.push({ title, cards: Array.from({ length: 2 ** fromEnd }, () => ({ label: '', rows, state: 'empty' })) });
  return (
    <>
      <Banner scene={scene} />
      <div class="columns tree">
        {columns
          .slice(0, before + MOST_ROUNDS)
          .slice(-MOST_ROUNDS)
          .map(({ title, cards }) => (
            <section>
              <h3 class={title === round.title ? 'present' : ''}>{title}</h3>
              <div class="stack">
                {cards.map((card) => (
                  <Card {...card} />
                ))}
              </div>
            </section>
          ))}
      </div>
    </>
  );
}

/** A round that is too large for one column. */
function Field({ scene, round }: { scene: Scene; round: ShownRound }): VNode {
  const perColumn = Math.floor(ROWS / sizeOf(round));
  const pages = chunks(chunks(cardsOf(round, scene), perColumn), 3);
  const page = usePage(
    pages.length,
    scene.table === undefined ? undefined : Math.floor(scene.table / perColumn / 3),
    round.title,
  );
  const out = round.tables.flatMap(({ rows }) => rows).filter(({ fate }) => fate === 'out').length;
  return (
    <>
      <Banner scene={scene} />
      <div class="columns three">
        {pages[page]?.map((cards, column) => (
          <section>
            <h3>
              {column === 0 && (
                <>
                  {fieldOf(round) - out} still in<span>{pageOf(page, pages.length)}</span>
                </>
              )}
            </h3>
            <div class="stack">
              {cards.map((card) => (
                <Card {...card} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}

function List({ title, rows, lit = [] }: { title: string; rows: readonly Row[]; lit?: readonly string[] }): VNode {
  return (
    <section>
      {title && <h3>{title}</h3>}
      <ol class="list">
        {rows.map((row) => (
          <Entry row={row} lit={lit.includes(row.name)} />
        ))}
      </ol>
    </section>
  );
}

/** The round's tables beside the standings. During a game, the parts of the standings that hold its players. */
function League({
  scene,
  round,
  groups,
}: {
  scene: Scene;
  round: ShownRound;
  groups: readonly (readonly Row[])[];
}): VNode {
  const tables = chunks(cardsOf(round, scene), ROWS / 2);
  const tablePage = usePage(
    tables.length,
    scene.table === undefined ? undefined : Math.floor(scene.table / (ROWS / 2)),
    round.title,
  );
  const lists = groups.flatMap((group, index) =>
    chunks(group, ROWS).map((rows) => ({
      title: groups.length > 1 ? `Group ${String.fromCharCode(65 + index)}` : 'Standings',
      rows,
    })),
  );
  const playing = round.tables[scene.table ?? -1]?.rows.map(({ name }) => name) ?? [];
  const page = usePage(Math.ceil(lists.length / 2), undefined, round.title);
  const holding = lists.filter(({ rows }) => rows.some(({ name }) => playing.includes(name)));
  const wanted =
    playing.length > 0 ? [...new Set([...holding, ...lists])].slice(0, 2) : lists.slice(2 * page, 2 * page + 2);
  return (
    <>
      <Banner scene={scene} />
      <div class={lists.length > 1 ? 'columns three' : 'columns'}>
        <section>
          <h3>
            Tables<span>{pageOf(tablePage, tables.length)}</span>
          </h3>
          <div class="stack">
            {tables[tablePage]?.map((card) => (
              <Card {...card} />
            ))}
          </div>
        </section>
        {lists
          .filter((list) => wanted.includes(list))
          .map((list) => (
            <List {...list} lit={playing} />
          ))}
      </div>
    </>
  );
}

function Placings({ scene }: { scene: Scene }): VNode {
  const placings = scene.standings?.flat() ?? [];
  const isFew = placings.length <= ROWS;
  const pages = chunks(chunks(placings, isFew ? ROWS / 2 : ROWS), 3);
  const page = usePage(pages.length, undefined, scene.phase);
  const medals = placings.filter(({ rank = Infinity }) => rank <= 3).map(({ name }) => name);
  return (
    <>
      <Banner scene={scene}>{pageOf(page, pages.length)}</Banner>
      <div class={isFew ? 'columns few' : 'columns three'}>
        {pages[page]?.map((rows) => (
          <List title="" rows={rows} lit={medals} />
        ))}
      </div>
    </>
  );
}

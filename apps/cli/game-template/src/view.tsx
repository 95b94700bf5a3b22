// The board in the browser. It knows no rules: it draws what `observe` gives, and sends moves as text.
import type { BoardProps, GameView, QuestionProps, SetUpTool, Spots } from '@ludus/core';
import type { ComponentChildren } from 'preact';
import { COLUMNS, EMPTY, ROWS } from './index.js';
import type { View } from './rules.js';

// The page supplies the colors, for light and for dark. A cell is as large as the box allows.
const css = `
.mygame-board { --cell: min(100cqw / ${COLUMNS}, 100cqh / ${ROWS + 1}); display: flex; height: 100%;
  align-items: center; justify-content: center; font-size: calc(var(--cell) * 0.3); }
.mygame-column { width: var(--cell); background: var(--panel); text-align: center; }
.mygame-head { display: block; box-sizing: border-box; width: 90%; height: calc(var(--cell) * 0.7); min-height: 0;
  margin: 5%; padding: 0; font: inherit; line-height: calc(var(--cell) * 0.6); }
.mygame-cell { display: grid; place-items: center; width: 84%; aspect-ratio: 1; margin: 16% 8%;
  border-radius: 50%; background: var(--line); }
.mygame-seat-0 { background: var(--seat-0); color: var(--on-seat-0); }
.mygame-seat-1 { background: var(--seat-1); color: var(--on-seat-1); }
.mygame-question { display: grid; grid-template-rows: 1fr auto; height: 100%; text-align: center; }
.mygame-question > div { container-type: size; }
.mygame-question p { margin: 0; }
.mygame-last { outline: 2px solid var(--ink); }
.mygame-winning { outline: calc(var(--cell) * 0.07) solid var(--ink); }
.mygame-refused { outline: 3px solid var(--danger); outline-offset: -3px; }
`;

function Cell({ view, row, column }: { view: View; row: number; column: number }): ComponentChildren {
  const owner = view.board[row]?.[column] ?? EMPTY;
  const isHere = (cell: readonly number[]): boolean => cell[0] === row && cell[1] === column;
  const classes = ['mygame-cell'];
  if (owner !== EMPTY) classes.push(`mygame-seat-${owner}`);
  if (view.last && isHere(view.last.cell)) classes.push('mygame-last');
  if (view.win?.line.some(isHere)) classes.push('mygame-winning');
  // The letter is for those who cannot tell the colors apart.
  return (
    <div class={classes.join(' ')} data-spot={`${row},${column}`}>
      {'XO'[owner]}
    </div>
  );
}

function Board({ view, input, fault }: BoardProps<View>): ComponentChildren {
  // `input` is there while a person at this screen may move. Real buttons work by mouse, touch and keyboard.
  const seat = input?.seats.find((candidate) => candidate === view.turn);
  return (
    <div class="mygame-board">
      {Array.from({ length: COLUMNS }, (_, column) => (
        <div key={column} class={`mygame-column ${fault?.attempted === String(column) ? 'mygame-refused' : ''}`}>
          {input && seat !== undefined && view.open.includes(column) ? (
            <button
              class="mygame-head"
              aria-label={`Drop in column ${column}`}
              onClick={() => input.send(seat, String(column))}
            >
              {column} ↓
            </button>
          ) : (
            <div class="mygame-head" data-spot={`column ${column}`}>
              {column}
            </div>
          )}
          {view.board.map((_, row) => (
            <Cell key={row} view={view} row={row} column={column} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Question({ name, args, answer }: QuestionProps): ComponentChildren {
  const view = { board: args[0] as View['board'], turn: null, last: null, win: null, open: [] };
  const asked = `${name === 'longestLine' ? 'The longest line' : 'The winning columns'} of ${'XO'[args[1] as number]}`;
  return (
    <div class="mygame-question">
      <div>
        <Board view={view} names={[]} animationMs={0} />
      </div>
      <p>{answer === undefined ? asked : `${asked}: ${JSON.stringify(answer)}`}</p>
    </div>
  );
}

// The studio lights a player's variables on the elements that have a `data-spot`. It knows cells, but not columns.
const spots: Spots = {
  rows: ROWS,
  columns: COLUMNS,
  read(value, name) {
    const isColumn = typeof value === 'number' && /^(best_|winning_|open_)?col(umn)?s?$/.test(name);
    return isColumn && value >= 0 && value < COLUMNS ? { spots: [`column ${value}`] } : undefined;
  },
};

/** In the studio, a student sets a question up by picking cells. */
function discTool(label: string, hint: string, owner: number): SetUpTool {
  return {
    label,
    hint,
    spots: ([board]) => (board as View['board']).flatMap((cells, row) => cells.map((_, column) => `${row},${column}`)),
    apply(args, spot) {
      const board = args[0] as View['board'];
      const column = Number(spot.split(',')[1]);
      const row = board.findLastIndex((cells) => cells[column] === EMPTY) + Number(owner === EMPTY);
      const cells = board[row];
      if (!cells) return `Column ${column} is ${owner === EMPTY ? 'empty' : 'full'}.`;
      return args.with(0, board.with(row, cells.with(column, owner)));
    },
  };
}

const tools = [
  discTool('X', 'Pick a column to drop an X into.', 0),
  discTool('O', 'Pick a column to drop an O into.', 1),
  discTool('Remove', 'Pick a column to take its top disc out.', EMPTY),
];

function describe({ last, win }: View, names: readonly string[]): string {
  if (!last) return 'Nobody has moved yet.';
  return `${names[last.seat]} dropped a disc in column ${last.cell[1]}${win ? ', and has four in a row' : ''}.`;
}

export const view: GameView<View, ComponentChildren> = {
  css,
  Board,
  Question,
  describe,
  spots: () => spots,
  setUp: { longestLine: tools, winningColumns: tools },
  status: (_, seat) => `plays ${'XO'[seat]}`,
};

import './studio.css';
import { render } from 'preact';
import type { StudioData } from '../src/wire.js';
import { App } from './app.js';
import { ArenaStore, readDraft } from './arena.js';
import { openConnection } from './connection.js';
import { restoreTheme } from './viewer.js';
import { openWork, type GivenStore } from './work/index.js';

const ARENA_DELAY_MS = 1500;
const FOLDER_DELAY_MS = 300;

const root = document.querySelector('#studio') as HTMLElement;
const page = JSON.parse(root.firstElementChild?.textContent ?? '') as StudioData;
const connection = openConnection(page.folder !== undefined);

async function open(data: StudioData, given?: GivenStore, arena?: ArenaStore): Promise<void> {
  const work = await openWork(data.project, given);
  for (const event of ['onFolder', 'onLine'] as const) connection.on(event, () => void work.refresh());
  root.replaceChildren();
  render(<App {...{ data, connection, work, arena }} />, root);
}

/** The page is the same for the whole class. What the browser keeps of one student must not be shown to the next. */
async function openInArena(course: string): Promise<void> {
  const draft = await readDraft(course, page.project);
  const project = { ...page.project, key: `${course}/${draft.user}/${page.project.key}` };
  const store = new ArenaStore(course, project, draft);
  return open({ ...page, project }, { store, delayMs: ARENA_DELAY_MS, place: ' in your account' }, store);
}

restoreTheme();
const { read, write } = connection.engine;
if (page.arena === undefined)
  void open(
    page,
    page.folder === undefined ? undefined : { store: { read, write }, delayMs: FOLDER_DELAY_MS, place: '' },
  );
else
  openInArena(page.arena).catch((error: Error) => {
    root.replaceChildren();
    render(
      <p class="notice bad" role="alert">
        Your work cannot be loaded. {error.message} Then reload this page.
      </p>,
      root,
    );
  });

import { randomBytes } from 'node:crypto';
import type { TournamentSource } from '@ludus/tournament';
import { diff } from '../delta.js';
import type { LoadedGame } from '../loaded-game.js';
import type { JsonSocket } from '../json-socket.js';
import { widgetPage } from '../page.js';
import type { Site } from '../site.js';
import type { Frame } from '../wire.js';
import { Presentation, type Bookmark } from './presentation.js';
import { readState, writeState } from './state-file.js';
import type { Role, ToScreen } from './wire.js';

const TITLES = { game: 'Game screen', bracket: 'Bracket screen', presenter: 'Presenter' } as const;

/** The page connects to its own address, where `followPresentation` should answer. */
export function auditoriumPage({ gamePackage }: LoadedGame, title: string, role: Role): string {
  return widgetPage({ kind: 'auditorium', role }, { title: `${TITLES[role]}: ${title}`, gamePackage });
}

/** Keeps one window in step with the show. Only a presenter's is listened to. */
export function followPresentation(presentation: Presentation, role: Role, socket: JsonSocket): void {
  const send = (message: ToScreen): void => socket.send(message);
  let sentScene: string | undefined;
  let sentFrame: Frame | undefined;
  const update = (what: 'scene' | 'frame'): void => {
    if (what === 'scene') {
      const message = {
        type: 'scene',
        scene: presentation.scene(),
        desk: role === 'presenter' ? presentation.presenterState() : undefined,
      } as const;
      const text = JSON.stringify(message);
      if (text !== sentScene) send(message);
      sentScene = text;
    }
    const { frame, move, stepMs } = presentation.picture();
    if (role === 'bracket' || frame === sentFrame) return;
    send({ type: 'frame', delta: diff(sentFrame, frame), move, stepMs });
    sentFrame = frame;
  };
  socket.onClose(presentation.onChange(update));
  if (role === 'presenter') socket.onMessage((message) => void presentation.obey(message));
  update('scene');
}

/** Gives the three links. `stateFile` keeps them, and the place in the show, for the next start. */
export function publishAuditorium(
  site: Site,
  loaded: LoadedGame,
  source: TournamentSource,
  stateFile: string,
): Record<Role, string> {
  const state = readState(stateFile) ?? { tokens: byRole(() => randomBytes(16).toString('base64url')) };
  const save = (bookmark?: Bookmark): void => writeState(stateFile, { ...state, bookmark });
  save(state.bookmark);
  const presentation = new Presentation(loaded, source, { bookmark: state.bookmark, save });
  return byRole((role) =>
    site.publish(
      {
        page: (path) => (path === '' ? auditoriumPage(loaded, source.current().title, role) : undefined),
        connect: (socket) => followPresentation(presentation, role, socket),
      },
      state.tokens[role],
    ),
  );
}

function byRole(make: (role: Role) => string): Record<Role, string> {
  return { game: make('game'), bracket: make('bracket'), presenter: make('presenter') };
}

// Which key does what. Keys are named by their place (`KeyboardEvent.code`), so Shift and Caps Lock change nothing.
export const ACTIONS = ['left', 'right', 'cw', 'ccw', 'down', 'drop', 'pause'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Key {
  readonly code: string;
  /** What is printed on it. */
  readonly label: string;
}

/** One for each person at the keyboard. */
export type Layout = readonly Readonly<Record<Action, Key>>[];

const VERSION = 1;
const YEAR_SECONDS = 365 * 86_400;
const ALONE = ['ArrowLeft ArrowRight ArrowUp KeyZ ArrowDown Space KeyP'];
const TOGETHER = ['KeyA KeyD KeyW KeyQ KeyS Space KeyT', 'ArrowLeft ArrowRight ArrowUp KeyM ArrowDown Enter KeyP'];
const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

export function keyOf(code: string, printed = ''): Key {
  const isLetter = /^\S$/u.test(printed) && !code.startsWith('Numpad');
  return { code, label: ARROWS[code] ?? (isLetter ? printed.toUpperCase() : code.replace(/^(Key|Digit)/, '')) };
}

function keysBy(find: (action: Action, index: number) => Key): Record<Action, Key> {
  return Object.fromEntries(ACTIONS.map((action, index) => [action, find(action, index)])) as Record<Action, Key>;
}

export function defaultLayout(people: number): Layout {
  return (people > 1 ? TOGETHER : ALONE).map((codes) => keysBy((_, index) => keyOf(codes.split(' ')[index] ?? '')));
}

/** If the key is in use, the two actions trade keys, so that none is left without one. */
export function rebind(layout: Layout, person: number, action: Action, key: Key): Layout {
  const old = layout[person]?.[action] ?? key;
  return layout.map((keys, owner) =>
    keysBy((other) => (owner === person && other === action ? key : keys[other].code === key.code ? old : keys[other])),
  );
}

function storageName(people: number): string {
  return `ludus.tetris.keys.${people}`;
}

/** A cookie is the same on every port of this machine, which `localStorage` is not. That lasts longer in some browsers. */
function cookie(name: string): string | undefined {
  const found = document.cookie.split('; ').find((one) => one.startsWith(`${name}=`));
  return found && decodeURIComponent(found.slice(name.length + 1));
}

export function loadLayout(people: number): Layout {
  const defaults = defaultLayout(people);
  try {
    const saved = JSON.parse(cookie(storageName(people)) ?? localStorage.getItem(storageName(people)) ?? '') as {
      version: number;
      layout: Layout;
    };
    const isKey = (key?: Key): boolean => typeof key?.code === 'string' && typeof key.label === 'string';
    const isWhole = defaults.every((_, person) => ACTIONS.every((action) => isKey(saved.layout[person]?.[action])));
    return saved.version === VERSION && isWhole ? saved.layout.slice(0, defaults.length) : defaults;
  } catch {
    return defaults;
  }
}

/** False if the browser will not store it. */
export function saveLayout(layout: Layout): boolean {
  const [name, text] = [storageName(layout.length), JSON.stringify({ version: VERSION, layout })];
  try {
    document.cookie = `${name}=${encodeURIComponent(text)}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`;
    localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

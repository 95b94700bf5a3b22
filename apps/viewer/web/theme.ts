const KEY = 'ludus-theme';
/** Unlike `localStorage`, a cookie is the same on every port. A page from the disk has none. */
const COOKIE = /(?:^|; )ludus-theme=(\w+)/;
const { style } = document.documentElement;

// Storage is refused in some private windows and mail previews. The theme is then simply not remembered.
export function restoreTheme(): void {
  try {
    style.colorScheme = COOKIE.exec(document.cookie)?.[1] ?? localStorage.getItem(KEY) ?? '';
  } catch {
    style.colorScheme = '';
  }
}

export function switchTheme(): void {
  const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
  try {
    document.cookie = `${KEY}=${style.colorScheme}; path=/; max-age=${365 * 86_400}; samesite=strict`;
    localStorage.setItem(KEY, style.colorScheme);
  } catch {
    return;
  }
}

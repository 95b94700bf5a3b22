const KEY = 'ludus-theme';
const { style } = document.documentElement;

// Storage is refused in some private windows and mail previews. The theme is then simply not remembered.
export function restoreTheme(): void {
  try {
    style.colorScheme = localStorage.getItem(KEY) ?? '';
  } catch {
    style.colorScheme = '';
  }
}

export function switchTheme(): void {
  const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
  try {
    localStorage.setItem(KEY, style.colorScheme);
  } catch {
    return;
  }
}

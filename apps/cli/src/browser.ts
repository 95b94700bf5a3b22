import type { Address } from '@ludus/viewer';

export interface SiteOptions extends Address {
  readonly open?: boolean;
}

/** Opens a link for a person at a terminal. If there is no browser to be had, they still have the printed link. */
export async function openInBrowser(url: string, options: SiteOptions): Promise<void> {
  if (options.open === false || !process.stdout.isTTY) return;
  const { default: open } = await import('open');
  await open(url).catch(() => undefined);
}

// `ludus play` in the browser: with --watch, or with a person or a client in a seat.
import { randomBytes } from 'node:crypto';
import { InputError, listOf } from '@ludus/core';
import { LiveTable, openSite } from '@ludus/viewer';
import { openInBrowser } from '../browser.js';
import { describeResult } from '../match-text.js';
import { isLive, playAgain, type PlayOptions } from '../play-options.js';
import { numbered, saveReplay, summarize } from '../replay-file.js';
import { colors, sayJson } from '../terminal.js';
import { buildSettings, conditionsFor, contestant, type Workspace } from '../workspace.js';

export async function playLive(workspace: Workspace, names: readonly string[], options: PlayOptions): Promise<number> {
  if (options.games > 1) throw new InputError('The browser shows one game at a time, so leave out --games.');
  const conditions = conditionsFor(workspace, options);
  const build = buildSettings(workspace, conditions);
  const players = await Promise.all(names.map((name) => (isLive(name) ? name : contestant(name, build))));
  const listen = { host: options.host ?? '127.0.0.1', port: options.clientPort ?? 0 };
  // A short seed could be found by trying them all against the opening position, and would give the pile away.
  const { seed = randomBytes(12).toString('hex'), slowdown } = options;
  const site = await openSite(options);
  try {
    const table = await LiveTable.open({ ...workspace, players, conditions, listen, slowdown }, seed);
    const links = table.publish(site);
    const tell = (...lines: string[]): void =>
      void process[options.json ? 'stderr' : 'stdout'].write(`${lines.join('\n')}\n`);
    for (const { seats, url } of links) {
      const who =
        seats.length > 1
          ? `Seats ${listOf(seats)} at one screen`
          : seats.length === 1
            ? `Seat ${seats[0]}`
            : 'To watch';
      tell(`${who}: ${colors().bold(url)}`);
    }
    if (table.address !== undefined) tell(`The client connects to ${table.address}`);
    if (names.filter((name) => name === 'human').length > 1 && options.host === undefined)
      tell(colors().dim('These links work on this machine only. To play across a network, add --host 0.0.0.0'));
    tell(colors().dim('Press Ctrl-C to stop.'));
    const first = (options.host === undefined && links.find(({ seats }) => seats.length > 1)) || links[0];
    if (first) await openInBrowser(first.url, options);

    let played = 0;
    for await (const replay of table.matches()) {
      played++;
      const file = options.replay !== undefined && played > 1 ? numbered(options.replay, played) : options.replay;
      if (file !== undefined) saveReplay(file, replay);
      tell('', describeResult(replay), ...(file === undefined ? [] : [`Saved as ${file}.`]));
      if (!names.includes('client'))
        tell(`${colors().dim('To play this game again:')} ${playAgain(workspace, replay, options)} --watch`);
      if (options.json && played === 1) sayJson({ matches: [summarize(replay)] });
    }
  } finally {
    await site.close();
  }
  return 0;
}

import { expect, it } from 'vitest';
import { sourceOf } from './source.js';

const MAIN = 'public static void main(String[] args) {}';
const inMemory = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
const clientIn = (files: Record<string, string>) => sourceOf(inMemory(files), undefined, { whole: 'client' }).entry;
const playerIn = (files: Record<string, string>) => sourceOf(inMemory(files), undefined, { beside: ['client'] }).entry;

it.each<[string, string, Record<string, string>]>([
  ['Client.java', 'Player.java', { 'Client.java': MAIN, 'Player.java': MAIN, 'Well.java': MAIN }],
  ['client.ts', 'player.py', { 'client.ts': '', 'client.js': '', 'player.py': '' }],
  ['Main.java', 'Player.java', { 'Client.java': '', 'Main.java': MAIN, 'Player.java': '' }],
  ['my_client.py', 'player.py', { 'my_client.py': '', 'player.py': '', 'well.py': '' }],
  ['client.py', 'mine.py', { 'client.py': 'init move update', 'mine.py': 'init move update' }],
  ['client.py', 'ludus-player.json', { 'client.py': '', 'ludus-player.json': '' }],
  ['ludus-client.json', 'player.py', { 'ludus-client.json': '', 'client.py': '', 'player.py': '' }],
])('%s is the client, and %s beside it the player', (client, player, files) => {
  expect([clientIn(files), playerIn(files)]).toEqual([client, player]);
});

it('without a player, a command file or the one file with a main function is the client', () => {
  expect(clientIn({ 'ludus-player.json': '', 'client.cpp': '' })).toBe('ludus-player.json');
  expect(clientIn({ 'Game.java': MAIN, 'Well.java': '' })).toBe('Game.java');
});

it("a player's helper is not taken for a client", () => {
  expect(() => clientIn({ 'player.py': '', 'well.py': 'if __name__ == "__main__": pass' })).toThrow(
    'There is no client in the submission',
  );
});

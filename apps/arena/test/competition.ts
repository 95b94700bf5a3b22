import { PRIVATE_TEXT } from './route-rows/row.js';

export const QUICK_SETTINGS = `stages:\n${[1, 2, 3, 4].map((stage) => `  ${stage}: {cases: 1, opponent: random}\n`).join('')}`;

/** It starts, and then gives its secret away in its printing, in its error and in the line of code that is quoted. */
export const TELLTALE = `class Player:
    def init(self, setup):
        pass

    def update(self, update):
        pass

    def move(self):
        print("printed ${PRIVATE_TEXT}")
        raise ValueError("thrown ${PRIVATE_TEXT}")
`;

export function upload(code = TELLTALE, appear = true): FormData {
  const form = new FormData();
  if (appear) form.append('appear', 'on');
  form.append('files', new Blob([code]), 'player.py');
  return form;
}

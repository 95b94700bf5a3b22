/** Text that Markdown shows as it is, on one line: no links, no emphasis and no HTML. */
export function literal(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

export function code(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}

export function fenced(text: string, language = 'text'): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** A fenced block of code, with its fences. The third group is what follows the opening one, and the fourth its lines. */
export const FENCED = /^([ \t>]*)(`{3,}|~{3,})([^`\n]*)\n([^]*?)^[ \t>]*\2[`~]*[ \t]*$/gm;

/** Changes all that lies outside the fenced blocks. */
export function changeProse(markdown: string, change: (prose: string) => string): string {
  let [result, done] = ['', 0];
  for (const { 0: block, index } of markdown.matchAll(FENCED)) {
    result += change(markdown.slice(done, index)) + block;
    done = index + block.length;
  }
  return result + change(markdown.slice(done));
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Closes the gaps that unused sections leave, and lines the tables up again, for those who read the Markdown as text. */
export function tidy(markdown: string): string {
  const tidied = changeProse(markdown, (prose) =>
    prose.replace(/\n{3,}/g, '\n\n').replace(/^\|.*\|\n\|[ |-]+\|(\n\|.*\|)*$/gm, alignTable),
  );
  return `${tidied.replace(/^\n+/, '').trimEnd()}\n`;
}

function alignTable(table: string): string {
  const rows = table.split('\n').map((row) =>
    row
      .slice(1, -1)
      .split(/(?<!\\)\|/)
      .map((cell) => cell.trim()),
  );
  const widthOf = (column: number): number =>
    Math.max(3, ...rows.map((row, index) => (index === 1 ? 0 : (row[column]?.length ?? 0))));
  const padded = rows.map((row, index) =>
    row.map((cell, column) => (index === 1 ? '-'.repeat(widthOf(column)) : cell.padEnd(widthOf(column)))),
  );
  return padded.map((row) => `| ${row.join(' | ')} |`).join('\n');
}

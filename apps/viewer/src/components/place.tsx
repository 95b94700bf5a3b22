import { createContext, type VNode } from 'preact';

/** In a page that has an editor: shows a line in it. */
export const ShowLine = createContext<((file: string, line: number) => void) | undefined>(undefined);

/** A line of the student's code, by its file and number. */
export function Place({ file, line }: { readonly file: string; readonly line: number }): VNode {
  const text = `${file}:${line}`;
  return (
    <ShowLine.Consumer>
      {(show) =>
        show ? (
          <button class="place" title="Show this line" onClick={() => show(file, line)}>
            {text}
          </button>
        ) : (
          text
        )
      }
    </ShowLine.Consumer>
  );
}

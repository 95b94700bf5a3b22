import type { ComponentChildren, VNode } from 'preact';

export interface Column<Row> {
  readonly heading: string;
  /** A column of figures is set to the right. */
  readonly figures?: boolean;
  cell(row: Row, index: number): ComponentChildren;
}

export interface DataTableProps<Row> {
  /** Its name for a screen reader. */
  readonly label: string;
  readonly columns: readonly Column<NoInfer<Row>>[];
  readonly rows: readonly Row[];
  /** Of the box around the table. */
  readonly class?: string;
}

/** It scrolls sideways where it does not fit, by the keyboard too. */
export function DataTable<Row>({ label, columns, rows, class: box = 'wide' }: DataTableProps<Row>): VNode {
  const classOf = ({ figures }: Column<Row>): string | undefined => (figures ? 'figure' : undefined);
  return (
    <div class={box} role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col" class={classOf(column)}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr>
              {columns.map((column) => (
                <td class={classOf(column)}>{column.cell(row, index)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import { DataTable, type DataTableProps } from '@ludus/viewer';
import type { VNode } from 'preact';

/** The viewer's table, in the arena's look. */
export function Table<Row>(props: Omit<DataTableProps<Row>, 'class'>): VNode {
  return <DataTable {...props} class="scroll" />;
}

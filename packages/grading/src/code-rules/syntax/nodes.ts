import type { SyntaxNode } from '@lezer/common';

/** Without comments. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) if (!child.type.isSkipped) children.push(child);
  return children;
}

/** The runs of nodes between the separators, such as the commas of a list. None is empty. */
export function split(nodes: readonly SyntaxNode[], ...separators: string[]): SyntaxNode[][] {
  const runs: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (separators.includes(node.name)) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

/** The items of a list in brackets. */
export function itemsOf(list: SyntaxNode | null | undefined): SyntaxNode[][] {
  return split(childrenOf(list), ',', '(', ')', '[', ']', '{', '}');
}

/** The node that follows the first of this name. */
export function after(nodes: readonly SyntaxNode[], name: string): SyntaxNode | undefined {
  const index = nodes.findIndex((node) => node.name === name);
  return index < 0 ? undefined : nodes[index + 1];
}

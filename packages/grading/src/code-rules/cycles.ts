export function reachable<Node>(roots: Iterable<Node>, next: (node: Node) => Iterable<Node>): Set<Node> {
  const found = new Set(roots);
  for (const node of found) for (const other of next(node)) found.add(other);
  return found;
}

/** The groups of nodes that lie on cycles together, by Kosaraju's method. It keeps its own stack, for long chains. */
export function cyclesAmong<Node>(nodes: Iterable<Node>, next: (node: Node) => readonly Node[]): Node[][] {
  const sources = new Map<Node, Node[]>();
  const finished: Node[] = [];
  const stack: { node: Node; pending: Node[] }[] = [];
  const enter = (node: Node): void => {
    if (sources.has(node)) return;
    sources.set(node, []);
    stack.push({ node, pending: [...next(node)] });
  };
  for (const start of nodes) {
    enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const target = top.pending.pop();
      if (target === undefined) {
        finished.push(top.node);
        stack.pop();
      } else {
        enter(target);
        sources.get(target)?.push(top.node);
      }
    }
  }

  const placed = new Set<Node>();
  return finished.reverse().flatMap((node) => {
    if (placed.has(node)) return [];
    const group = [...reachable([node], (one) => (sources.get(one) ?? []).filter((source) => !placed.has(source)))];
    for (const one of group) placed.add(one);
    return group.length > 1 || sources.get(node)?.includes(node) ? [group] : [];
  });
}

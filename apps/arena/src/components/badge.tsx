import type { VNode } from 'preact';

export const UNCHECKED = { waiting: 'Waiting', checking: 'Being checked', 'not-checked': 'Not checked' } as const;

interface BadgeProps {
  readonly tone?: 'plain' | 'good' | 'warn' | 'bad';
  readonly children: string;
}

export function Badge({ tone = 'plain', children }: BadgeProps): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

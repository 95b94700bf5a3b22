import { Card } from '@ludus/viewer';
import type { ComponentChildren, VNode } from 'preact';
import { Heading, type Link } from './heading.js';

interface SecretPageProps {
  readonly title: string;
  readonly back: Link;
  readonly kind: 'link' | 'token';
  readonly secret: string;
  /** How long it works. */
  readonly days: number;
  /** What to do with it. */
  readonly children: ComponentChildren;
}

/** The one sight of something of which the arena keeps only a hash. */
export function SecretPage({ title, back, kind, secret, days, children }: SecretPageProps): VNode {
  return (
    <>
      <Heading title={title} trail={[back]} />
      <Card title={`Copy this ${kind} now`}>
        <p>{children}</p>
        <code class="secret">{secret}</code>
        <p class="muted">It lasts {days} days. The arena cannot show it again, but you can make another.</p>
      </Card>
    </>
  );
}

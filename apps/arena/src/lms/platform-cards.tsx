// An institution's LMSes, on its administrator's page.
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import type { Arena } from '../arena.js';
import { Badge } from '../components/badge.js';
import { Checkbox, Field, Form, Hidden } from '../components/form.js';
import { toolAddresses, type Platform } from './platforms.js';

export function PlatformCards({ arena, institution }: { readonly arena: Arena; readonly institution: number }): VNode {
  const here = `/admin/institutions/${institution}/lms`;
  const { login, launch, choose, keys } = toolAddresses(arena);
  const addresses = {
    'Login address': login,
    'Redirect and target address': launch,
    'Deep linking address': choose,
    'Key set': keys,
  };
  return (
    <>
      {arena.db.all<Platform>('SELECT * FROM platforms WHERE institution_id = ?', institution).map((platform) => (
        <PlatformCard arena={arena} platform={platform} />
      ))}
      <Card title="Connect an LMS">
        <p>With LTI 1.3, students open a stage from the LMS and are signed in, and their grades go back there.</p>
        <Form action={`${here}/invitations`} submit="Make a registration address" look="primary" />
        <details>
          <summary>Or register by hand</summary>
          <p>Give the LMS these, with deep linking, the roster and grades turned on:</p>
          <dl class="facts">
            {Object.entries(addresses).map(([label, address]) => (
              <>
                <dt>{label}</dt>
                <dd>
                  <code>{address}</code>
                </dd>
              </>
            ))}
          </dl>
          <Form action={here} submit="Add the LMS">
            <Field label="Name of the LMS" name="name" />
            <Field label="Issuer of the LMS" name="issuer" />
            <Field label="Client id in the LMS" name="client" />
            <Field label="Deployment id" name="deployment" />
            <Field label="Authentication address" name="auth" type="url" />
            <Field label="Token address" name="token" type="url" />
            <Field label="Key set address" name="keys" type="url" />
            <Field
              label="Token audience"
              name="audience"
              optional
              hint="Only if it is not the token address, as with Brightspace."
            />
          </Form>
        </details>
      </Card>
    </>
  );
}

function PlatformCard({
  arena,
  platform: { id, name, issuer, client_id: client },
}: {
  readonly arena: Arena;
  readonly platform: Platform;
}): VNode {
  const deployments = arena.db.all<{ deployment: string; allowed: number }>(
    'SELECT deployment, allowed FROM deployments WHERE platform_id = ?',
    id,
  );
  const choice = (deployment: string, submit: string, allowed: 'on' | 'off'): VNode => (
    <Form action={`/admin/lms/${id}/deployments`} submit={submit} look={allowed === 'on' ? 'primary' : 'plain'}>
      <Hidden name="deployment" value={deployment} />
      <Hidden name="allowed" value={allowed} />
    </Form>
  );
  return (
    <Card title={name}>
      <p class="muted">
        Issuer {issuer}, client {client}
      </p>
      {deployments.length === 0 && (
        <p class="notice">Its first launch will be refused, and will show its deployment here for you to allow.</p>
      )}
      {deployments.map(({ deployment, allowed }) => (
        <div class="actions">
          <span>
            Deployment <code>{deployment}</code>
          </span>
          {allowed ? <Badge tone="good">Allowed</Badge> : choice(deployment, 'Allow it', 'on')}
          {choice(deployment, allowed ? 'Stop it' : 'Dismiss it', 'off')}
        </div>
      ))}
      <details>
        <summary>Remove this LMS</summary>
        <Form action={`/admin/lms/${id}/remove`} submit="Remove the LMS" look="danger">
          <Checkbox label="Its people will no longer reach their accounts. Courses and grades stay." name="sure" />
        </Form>
      </details>
    </Card>
  );
}

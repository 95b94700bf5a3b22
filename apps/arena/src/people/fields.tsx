// The boxes for what inputs.ts checks.
import type { VNode } from 'preact';
import { Field } from '../components/form.js';
import { MAX_NAME, MAX_PASSWORD, MIN_PASSWORD } from './inputs.js';

export function NameField({ label, value }: { readonly label: string; readonly value?: string }): VNode {
  return <Field label={label} name="name" value={value} maxLength={MAX_NAME} />;
}

export function LoginField({ value }: { readonly value?: string }): VNode {
  return (
    <Field
      label="Email or user name"
      name="login"
      value={value}
      autocomplete="username"
      autocapitalize="none"
      spellcheck={false}
    />
  );
}

export function PasswordField({ label, name = 'password' }: { readonly label: string; readonly name?: string }): VNode {
  return <Field label={label} name={name} type="password" autocomplete="current-password" />;
}

export function NewPasswordField(): VNode {
  return (
    <Field
      label="New password"
      name="password"
      type="password"
      hint={`At least ${MIN_PASSWORD} characters. A few words make a good one.`}
      autocomplete="new-password"
      minLength={MIN_PASSWORD}
      maxLength={MAX_PASSWORD}
    />
  );
}

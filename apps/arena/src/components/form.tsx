import { randomUUID } from 'node:crypto';
import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { FORM_FIELD } from '../platform/double-click.js';

interface FormProps {
  readonly action: string;
  /** The button's label. */
  readonly submit: string;
  readonly look?: 'primary' | 'plain' | 'danger';
  readonly files?: boolean;
  readonly children?: ComponentChildren;
}

/** With no fields it is a lone, plain button. */
export function Form({ action, submit, files, children, look = children ? 'primary' : 'plain' }: FormProps): VNode {
  return (
    <form method="post" action={action} enctype={files ? 'multipart/form-data' : undefined}>
      <Hidden name={FORM_FIELD} value={randomUUID()} />
      {children}
      <button class={look}>{submit}</button>
    </form>
  );
}

interface LabelProps {
  readonly label: string;
  readonly hint?: string;
}

function Labelled({ label, hint, children }: LabelProps & { readonly children: VNode }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

type FieldProps = LabelProps &
  Omit<InputHTMLAttributes, 'required'> & { readonly name: string; readonly optional?: boolean };

export function Field({ label, hint, optional, ...input }: FieldProps): VNode {
  return (
    <Labelled label={label} hint={hint}>
      <input type="text" required={!optional} {...input} />
    </Labelled>
  );
}

interface SelectProps extends LabelProps {
  readonly name: string;
  /** Of the option that is chosen at first. */
  readonly value?: string;
  readonly required?: boolean;
  readonly children: ComponentChildren;
}

export function Select({ label, hint, ...select }: SelectProps): VNode {
  return (
    <Labelled label={label} hint={hint}>
      <select {...select} />
    </Labelled>
  );
}

interface TextAreaProps extends LabelProps {
  readonly name: string;
  readonly value?: string;
  readonly rows: number;
  readonly placeholder?: string;
  readonly required?: boolean;
  readonly maxLength?: number;
  readonly isCode?: boolean;
}

export function TextArea({ label, hint, value = '', isCode, ...area }: TextAreaProps): VNode {
  return (
    <Labelled label={label} hint={hint}>
      <textarea {...area} spellcheck={!isCode} class={isCode ? 'code' : undefined}>
        {/* A browser drops the first line break, which must not be one of the text's own. */}
        {`\n${value}`}
      </textarea>
    </Labelled>
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly name: string;
  readonly checked?: boolean;
  /** What the form sends when it is ticked. Otherwise it sends nothing. */
  readonly value?: string | number;
}

export function Checkbox({ label, value = 'on', ...input }: CheckboxProps): VNode {
  return (
    <label class="tick">
      <input type="checkbox" value={value} {...input} />
      <span>{label}</span>
    </label>
  );
}

export function Hidden({ name, value }: { readonly name: string; readonly value: string | number }): VNode {
  return <input type="hidden" name={name} value={value} />;
}

/** Why a form was sent back, if it was. */
export function Problem({ message }: { readonly message?: string }): VNode | null {
  return message === undefined ? null : (
    <p class="notice bad" role="alert">
      {message}
    </p>
  );
}

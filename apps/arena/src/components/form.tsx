// The pieces that every page is made of. Their look is in style.ts.
import { html, type Content, type Html } from '@ludus/viewer';

export interface FieldSettings {
  /** Any type of input; `text` unless given. */
  readonly type?: string;
  readonly value?: string | number;
  readonly hint?: Content;
  readonly optional?: boolean;
  /** Further attributes, such as `{ min: 1 }` or `{ multiple: '' }`. */
  readonly attributes?: Readonly<Record<string, string | number>>;
}

export interface FormSettings {
  readonly files?: boolean;
  readonly look?: 'primary' | 'plain' | 'danger';
}

/** With no fields it is a lone, plain button. */
export function form(action: string, button: string, fields?: Content, settings: FormSettings = {}): Html {
  const { files, look = fields ? 'primary' : 'plain' } = settings;
  return html`<form method="post" action="${action}" ${files && html`enctype="multipart/form-data"`}>
    ${fields}<button class="${look}">${button}</button>
  </form>`;
}

export function field(label: string, name: string, settings: FieldSettings = {}): Html {
  const { type = 'text', value, hint, optional, attributes = {} } = settings;
  const more = Object.entries({
    ...attributes,
    ...(value !== undefined && { value }),
    ...(!optional && { required: '' }),
  });
  const input = html`<input type="${type}" name="${name}" ${more.map(([key, text]) => html` ${key}="${text}"`)} />`;
  return labelled(label, input, hint);
}

/** Each option is a value and its label. */
export function select(
  label: string,
  name: string,
  options: readonly (readonly [string | number, string])[],
  { value, hint }: Pick<FieldSettings, 'value' | 'hint'> = {},
): Html {
  const items = options.map(
    ([key, text]) => html`<option value="${key}" ${key === value && 'selected'}>${text}</option>`,
  );
  return labelled(
    label,
    html`<select name="${name}">
      ${items}
    </select>`,
    hint,
  );
}

/** When it is ticked the form sends `value`; otherwise nothing. */
export function checkbox(label: Content, name: string, checked = false, value: string | number = 'on'): Html {
  return html`<label class="tick"
    ><input type="checkbox" name="${name}" value="${value}" ${checked && 'checked'} /><span>${label}</span></label
  >`;
}

export function hidden(name: string, value: string | number): Html {
  return html`<input type="hidden" name="${name}" value="${value}" />`;
}

/** It scrolls sideways on a phone. A heading that starts with `#` is a column of figures, and the `#` is not shown. */
export function table(label: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const look = (column: number): Content => headings[column]?.startsWith('#') && html`class="figure"`;
  const head = headings.map((text, column) => html`<th scope="col" ${look(column)}>${text.replace(/^#/, '')}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>
        ${row.map((cell, column) => html`<td ${look(column)}>${cell}</td>`)}
      </tr>`,
  );
  return html`<div class="scroll" role="region" aria-label="${label}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </div>`;
}

/** The top of a page. `trail` leads back up: each step is an address and its label. */
export function heading(title: Content, lead?: Content, trail: readonly (readonly [string, string])[] = []): Html {
  const steps = trail.map(([address, text]) => html`<a href="${address}">${text}</a>`);
  return html`${steps.length > 0 && html`<nav class="trail" aria-label="You are in">${steps}</nav>`}
    <h1>${title}</h1>
    ${lead && html`<p class="lead">${lead}</p>`}`;
}

export function card(title: Content, body: Content): Html {
  return html`<section class="card">
    <h2>${title}</h2>
    ${body}
  </section>`;
}

export function badge(text: string, tone: 'plain' | 'good' | 'bad' = 'plain'): Html {
  return html`<span class="badge ${tone}">${text}</span>`;
}

function labelled(label: string, control: Html, hint: Content): Html {
  return html`<label class="field"><span>${label}</span>${control}${hint && html`<small>${hint}</small>`}</label>`;
}

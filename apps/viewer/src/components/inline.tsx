// The only elements whose content is not escaped: a browser reads no entities in a script or a style sheet.
import type { VNode } from 'preact';

/** For our own code, which must hold no closing tag. It passes byte for byte, since the page's policy has its hash. */
export function InlineScript({ code }: { readonly code: string }): VNode {
  return <script dangerouslySetInnerHTML={{ __html: code }} />;
}

/** For our own style sheets. */
export function InlineStyle({ css }: { readonly css: string }): VNode {
  return <style dangerouslySetInnerHTML={{ __html: css }} />;
}

/** Data for our script. It may hold anyone's text: with no `<` left in it, nothing can end the element. */
export function InlineJson({ value }: { readonly value: unknown }): VNode {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return <script type="application/json" dangerouslySetInnerHTML={{ __html: json }} />;
}

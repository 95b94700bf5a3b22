import { useState } from 'preact/hooks';

/** State that outlasts a reload where the browser allows. It is a convenience, and never the student's work. */
export function useRemembered<Value>(key: string, first: Value): [Value, (change: (before: Value) => Value) => void] {
  const name = `ludus-studio-1/${key}`;
  const [value, setValue] = useState(
    () => attempt(() => JSON.parse(localStorage.getItem(name) ?? '') as Value) ?? first,
  );
  const change = (make: (before: Value) => Value): void =>
    setValue((before) => {
      const after = make(before);
      attempt(() => localStorage.setItem(name, JSON.stringify(after)));
      return after;
    });
  return [value, change];
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

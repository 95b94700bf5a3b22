// Remembers objects, with all that they lead to, and tells whether any has changed. Comparing runs none of a player's
// code and uses nothing that a player can replace, which is why its loops count.
const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

interface Contents {
  readonly object: object;
  readonly prototype: object | null;
  readonly extensible: boolean;
  readonly keys: readonly PropertyKey[];
  readonly properties: readonly PropertyDescriptor[];
}

export class Snapshot {
  private readonly all: Contents[] = [];

  /** What is `opaque` is not looked into. */
  constructor(roots: readonly unknown[], opaque: ReadonlySet<unknown>) {
    // Descriptors inherit from Object.prototype, so they can be trusted only once that is known to be unchanged.
    const reached = new Set<unknown>([Object.prototype, ...roots]);
    for (const value of reached) {
      if (Object(value) !== value || opaque.has(value)) continue;
      const object = value as object;
      const keys = ownKeys(object);
      const properties = keys.map((key) => getOwnPropertyDescriptor(object, key) ?? {});
      const prototype = getPrototypeOf(object);
      this.all.push({ object, prototype, extensible: isExtensible(object), keys, properties });
      reached.add(prototype);
      for (const property of properties) reached.add(property.value).add(property.get).add(property.set);
    }
  }

  holds(): boolean {
    for (let i = 0; i < this.all.length; i++) if (!isUnchanged(this.all[i] as Contents)) return false;
    return true;
  }
}

function isUnchanged({ object, prototype, extensible, keys, properties }: Contents): boolean {
  const present = ownKeys(object);
  if (present.length !== keys.length || getPrototypeOf(object) !== prototype || isExtensible(object) !== extensible)
    return false;
  for (let i = 0; i < keys.length; i++) if (present[i] !== keys[i]) return false;
  for (let i = 0; i < keys.length; i++) {
    const before = properties[i] as PropertyDescriptor;
    const now = getOwnPropertyDescriptor(object, keys[i] as PropertyKey) as PropertyDescriptor;
    const same =
      is(now.value, before.value) &&
      now.get === before.get &&
      now.set === before.set &&
      now.writable === before.writable &&
      now.enumerable === before.enumerable &&
      now.configurable === before.configurable;
    if (!same) return false;
  }
  return true;
}

/** JavaScript lists keys such as `"2"` first, in numeric order. Only objects that have one are in here. */
const writtenOrder = new WeakMap<object, string[]>();

/** Call this before adding each key to a parsed object. */
export function recordKey(object: object, key: string): void {
  const keys = writtenOrder.get(object);
  if (keys) keys.push(key);
  else if (/^\d+$/.test(key)) writtenOrder.set(object, [...Object.keys(object), key]);
}

export function keysAsWritten(object: object): readonly string[] {
  return writtenOrder.get(object) ?? Object.keys(object);
}

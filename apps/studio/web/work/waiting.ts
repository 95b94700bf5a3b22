/** Rejects with the message if the promise has not settled in time. */
export function within<T>(ms: number, promise: Promise<T>, message: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(message)), ms);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Errors that come from a server are plain objects. */
export function messageOf(error: unknown): string {
  return (Object(error) as Partial<Error>).message || String(error);
}

const SEGMENTS = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

/** Such a path stays inside its store, and needs no escaping in an address or in XML. */
export function isStorePath(path: string): boolean {
  return SEGMENTS.test(path);
}

export function checked(path: string): string {
  if (!isStorePath(path)) throw new Error(`"${path}" is not a path inside the file store.`);
  return path;
}

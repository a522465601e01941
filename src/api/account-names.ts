interface Named {
  name: string;
  detail: string;
}

/** The locations of one business often share a name, and differ only in their street. `all` includes the account. */
export function nameAmong({ name, detail }: Named, all: Named[]): string {
  return detail && all.filter((other) => other.name === name).length > 1 ? `${name}, ${detail}` : name;
}

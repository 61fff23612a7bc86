/** A fragment of the form `#NAME=VALUE`. Null for a plain anchor. */
export function splitFragment(hash: string): { name: string; value: string } | null {
  const [, name, value] = /^#([\w-]+)=(.*)$/s.exec(hash) ?? [];
  return name === undefined ? null : { name, value };
}

/** The address of the current page with another fragment, and without the query, which may say who the reader is. */
export function addressWith(name: string, value: string): string {
  // An embed stands for its chapter.
  const { href } = document.querySelector<HTMLAnchorElement>('a[rel=bookmark]') ?? location;
  return `${href.replace(/[?#].*/s, '')}#${name}=${value}`;
}

import { dance, isWhole, NAMES, walk } from './list-presses.ts';

/** What following one kind of link from the start reads. */
export function reading(links: Int32Array): string {
  const met = walk(links);
  const names = met.map((node) => NAMES[node]).join(' ') || 'nothing';
  return links[met.at(-1) ?? 0] === 0 ? names : `${names}, then round in a loop`;
}

/** What the last press did, going by the list before it and after. */
export function describePress(presses: readonly number[]): string {
  const node = presses.at(-1);
  if (node === undefined)
    return 'Each node has a link to the one before it and the one after. Take one out.';
  const [before, after] = [dance(presses.slice(0, -1)), dance(presses)];
  const name = NAMES[node];
  const isOutOfTurn = before.out.includes(node) && before.out.at(-1) !== node;

  if (!isWhole(before))
    return isWhole(after)
      ? 'The list is whole again, but only by luck. A search reads it after every move, and cannot wait for luck.'
      : 'The list is still broken. Each move trusts the links that it finds, and some of them are wrong.';
  if (!isWhole(after))
    return isOutOfTurn
      ? 'The list is broken. A node came back out of turn, and trusted links to neighbours that had since moved.'
      : `The list is broken. ${name} came back in its turn, but an earlier return out of turn had left its links out of date.`;

  const ends = [after.ring.previous[node], after.ring.next[node]];
  const neighbours = [...new Set(ends)]
    .map((end) => (end === 0 ? 'the start' : NAMES[end]))
    .join(' and ');
  if (after.out.includes(node))
    return `The neighbours of ${name} now link past it. But ${name} itself still points to ${neighbours}.`;
  return isOutOfTurn
    ? `${name} came back out of turn, and no harm was done: its links to ${neighbours} were still right. Only the reverse order is always safe.`
    : `${name} followed its own links to ${neighbours}, and pointed ${ends[0] === ends[1] ? 'it' : 'them'} back at itself. Nothing had to be looked up.`;
}

/** "The search tree so far: 3 nodes" is a search tree. */
function kindOf(svg: Element): string {
  if (svg.matches('.board')) return 'board';
  const [lead] = (svg.getAttribute('aria-label') ?? '').split(/[.:,]| so far| with /);
  return lead.replace(/^(The|An?) /, '').toLowerCase() || 'chart';
}

/** The first words of a panel that holds this picture and no other. */
function headingOf(svg: Element, all: readonly Element[]): string | undefined {
  const isOwn = (box: Element): boolean =>
    !box.matches('[class*=frame]') && all.every((each) => each === svg || !box.contains(each));
  for (let box = svg.parentElement; box && isOwn(box); box = box.parentElement) {
    const heading = box.querySelector('h3, .eyebrow, label, .button[aria-pressed]');
    if (heading?.textContent) return heading.textContent.trim();
  }
  return undefined;
}

/** Names a figure's pictures for what they show. Only those that are alike have numbers. */
export function namesOf(pictures: readonly Element[]): string[] {
  const names = pictures.map((svg) => {
    const [kind, heading] = [kindOf(svg), headingOf(svg, pictures)];
    return heading ? `${heading} (${kind})` : kind[0].toUpperCase() + kind.slice(1);
  });
  const count = (name: string, end?: number): number =>
    names.slice(0, end).filter((each) => each === name).length;
  return names.map((name, index) => (count(name) > 1 ? `${name} ${count(name, index + 1)}` : name));
}

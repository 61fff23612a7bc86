/** The drawings that make one picture, lowest first. They all lie in the same place. */
export type Layers = readonly SVGSVGElement[];

/** In pixels. Anything narrower is an icon. */
const NARROWEST = 60;
const NO_PICTURE = '.thumbnail, .button svg, dialog svg, .katex svg, svg svg';

function coincide(one: Element, other: Element): boolean {
  const [a, b] = [one, other].map((element) => element.getBoundingClientRect());
  return (['x', 'y', 'width'] as const).every((measure) => Math.abs(a[measure] - b[measure]) < 2);
}

/** The boards and charts that a figure shows now. */
export function picturesIn(figure: Element): Layers[] {
  const pictures: SVGSVGElement[][] = [];
  for (const svg of figure.querySelectorAll('svg')) {
    if (svg.matches(NO_PICTURE) || svg.getBoundingClientRect().width < NARROWEST) continue;
    if (getComputedStyle(svg).visibility !== 'visible') continue;
    const under = pictures.find(([base]) => coincide(base, svg));
    if (under) under.push(svg);
    else pictures.push([svg]);
  }
  return pictures;
}

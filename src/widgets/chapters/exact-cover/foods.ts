/** A fill and a path. With no fill it is a line. */
type Shape = readonly [fill: string | null, path: string];

const [CRUST, CRUMB, CREAM, CHINA] = ['#d9964a', '#f7dfa8', '#fff6dc', '#fdfdfb'];
const [RED, PLUM, LEAF, BLUE, BROWN] = ['#d2473f', '#8a5a9e', '#79ad5b', '#6fa3cf', '#96603a'];

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each lies in a square of side 40 about the origin, and stands on y = 15. Lowest shapes first. */
export const FOODS: Readonly<Record<string, readonly Shape[]>> = {
  bread: [
    [CRUST, 'M-19 7C-20-6-10-11 0-11S20-6 19 7Q18 13 12 13H-12Q-18 13-19 7z'],
    [CRUMB, 'M-12 1q0-6 5-8q0 6-5 8zM-3 1q0-6 5-9q0 6-5 9zM6 2q0-6 5-8q0 6-5 8z'],
  ],
  brie: [
    ['#fbd872', 'M-18 1H18V13H-18z'],
    [CREAM, 'M-18 1 7-12Q17-9 18 1z'],
    [null, 'M-10 7h2M0 9h2M9 6h2'],
  ],
  figs: [
    [PLUM, 'M-8-14C-8-5-19-3-19 5c0 6 5 9 11 9S3 11 3 5C3-3-6-5-5-14z'],
    [CREAM, 'M8-10C8-3-2-1-2 6c0 6 5 9 11 9s10-3 10-9C19-1 10-3 11-10z'],
    ['#e2707c', 'M9-2C7 2 2 3 2 7c0 3 3 5 7 5s6-2 6-5C15 3 11 2 9-2z'],
  ],
  jam: [
    [RED, 'M-9-9Q-13-7-13-3V12q0 4 4 4H9q4 0 4-4V-3Q13-7 9-9z'],
    [CHINA, 'M-11-16h22v7h-22z'],
    [CREAM, 'M-7 0H7V10H-7z'],
    [null, 'M-5-16v7M0-16v7M5-16v7'],
  ],
  nuts: [
    [CRUST, 'M-17-2C-18 8-13 12-9 14-5 12 0 8-1-2z'],
    [BROWN, 'M-19-1C-19-11 1-11 1-1z'],
    [CRUST, 'M2 0C1 9 6 13 10 15 14 13 19 9 18 0z'],
    [BROWN, 'M0 1C0-9 20-9 20 1z'],
    [null, 'M-9-9l1-4M10-7l2-4'],
  ],
  tea: [
    [null, 'M11-3C21-5 21 8 8 8'],
    [BLUE, 'M-13-7H12C12 5 8 12 3 12H-4C-9 12-13 5-13-7z'],
    [BROWN, 'M-13-7C-13-11 12-11 12-7S-13-3-13-7z'],
    [CHINA, 'M-18 12H17Q15 16 10 16H-11Q-16 16-18 12z'],
  ],
  toast: [
    [CRUST, 'M-13 15V-3C-21-8-15-16 0-16S21-8 13-3V15z'],
    [CRUMB, 'M-9 11V-5C-15-8-11-12 0-12S15-8 9-5V11z'],
    ['#fbd040', 'M-5-3 3-5 5 2-3 4z'],
  ],
  soup: [
    [null, 'M7-4 16-16'],
    [CHINA, 'M-19-3C-19 7-12 12-7 13V15H7V13C12 12 19 7 19-3z'],
    ['#ee8a3c', 'M-19-3C-19-9 19-9 19-3S-19 3-19-3z'],
    [LEAF, 'M-5-3q3-4 7-1q-3 3-7 1z'],
  ],
  pie: [
    ['#b9bfc9', 'M-17 4H17L13 15H-13z'],
    [CRUST, 'M-17 2C-14-14 14-14 17 2z'],
    [
      CRUMB,
      'M-20 3q0-4 5-3q2.5-2 5 0q2.5-2 5 0q2.5-2 5 0q2.5-2 5 0q2.5-2 5 0q2.5-2 5 0q5-1 5 3t-5 3H-15q-5 1-5-3z',
    ],
    [null, 'M-6-7-7-4M0-8v4M6-7 7-4'],
  ],
  stew: [
    [null, 'M-15 1h-5v3h5M15 1h5v3h-5'],
    [RED, 'M-15-3H15V10q0 5-5 5H-10q-5 0-5-5z'],
    [BROWN, disc(0, -13, 3)],
    [RED, 'M-17-3C-13-14 13-14 17-3z'],
  ],
  meringue: [
    ['#f8c9d4', 'M-12 15C-20 15-19 4-12 3H12C19 4 20 15 12 15z'],
    [CHINA, 'M-9 6C-16 5-14-4-7-5H7C14-4 15 3 10 5Q0 8-9 6z'],
    ['#f8c9d4', 'M-6-3C-11-7-3-11 0-13q2-2 1-4C7-14 11-6 6-4Q0-2-6-3z'],
  ],
  crumble: [
    [CRUMB, 'M-17 1q-2-7 4-7q1-5 7-3q3-4 8-1q6-2 8 3q7-1 7 8z'],
    [BLUE, 'M-20 0H20V3H18L16 15H-16L-18 3H-20z'],
    [PLUM, 'M-9 0h9q0 3-2 3v3q-2 3-4 0V3Q-9 3-9 0z'],
    [null, 'M-9-4h1M-1-6h1M4-3h1M10-4h1'],
  ],
  fruit: [
    [LEAF, 'M5-10C2-7 3-4 0 1-4 9 2 15 9 15s13-6 8-14C14-4 15-8 11-11q-3-1-6 1z'],
    [RED, 'M-7-3C-13-7-20-3-19 5c1 8 7 12 12 9c5 3 11-1 12-9C6-3-1-7-7-3z'],
    [null, 'M-7-3q0-5 3-7M8-11q0-3 2-5'],
  ],
};

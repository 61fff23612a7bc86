import { scopeOf } from '../../../lib/csp/problem.ts';
import { labelOf, shortened } from '../../../lib/studies/any-problem/words.ts';
import type { Point } from '../common/Network.tsx';
import { placeByForce, ring } from './force-layout.ts';
import { sizeOfFace } from './Marks.tsx';
import type { ProblemName, Shown } from './state.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** By its middle. */
export interface Placed extends Point, Size {}

export interface GraphLayout extends Size {
  /** Each of these has a gap for whatever is not drawn. */
  readonly variables: readonly (Placed | undefined)[];
  readonly constraints: readonly (
    { readonly scope: readonly number[]; readonly box?: Placed } | undefined
  )[];
  /** Whether a variable has room only for its name. */
  readonly isCompact?: boolean;
}

type Places = readonly (readonly [x: number, y: number])[];

/** The variables, then the boxes. */
const PLACES: Partial<Record<ProblemName, Places>> = {
  map: [
    [0, 120],
    [118, 0],
    [146, 165],
    [272, 26],
    [318, 168],
    [228, 290],
    [350, 306],
  ],
  addition: [
    [0, 96],
    [92, 96],
    [184, 96],
    [276, 96],
    [368, 96],
    [460, 96],
    [330, 310],
    [180, 310],
    [30, 310],
    [230, 0],
    [420, 208],
    [262, 208],
    [112, 208],
  ],
  kakuro: [
    [104, 0],
    [304, 0],
    [104, 112],
    [304, 112],
    [104, 224],
    [304, 224],
    [-6, 112],
    [414, 112],
  ],
  timetable: [
    [330, 300],
    [70, 150],
    [330, 150],
    [200, 0],
    [70, 300],
  ],
};

const MARGIN = 5;
const LONGEST_BOX = 22;

export const boxText = (shown: Shown, constraint: number): string =>
  shortened(labelOf(shown, constraint), LONGEST_BOX);
const sizeOfBox = (shown: Shown, constraint: number): Size => ({
  width: 16 + 7.2 * boxText(shown, constraint).length,
  height: 30,
});

/** Moves the nodes to the corner of their picture. */
function framed(nodes: readonly Placed[]): Size & { readonly nodes: Placed[] } {
  const left = Math.min(...nodes.map(({ x, width }) => x - width / 2)) - MARGIN;
  const top = Math.min(...nodes.map(({ y, height }) => y - height / 2)) - MARGIN;
  const moved = nodes.map((node) => ({
    ...node,
    x: Math.round(node.x - left),
    y: Math.round(node.y - top),
  }));
  return {
    nodes: moved,
    width: Math.ceil(Math.max(...moved.map(({ x, width }) => x + width / 2)) + MARGIN),
    height: Math.ceil(Math.max(...moved.map(({ y, height }) => y + height / 2)) + MARGIN),
  };
}

/** A constraint on two variables is a line, as in the textbooks, unless another lies there already. Any other is a box. */
export function layOutGraph(shown: Shown): GraphLayout {
  const { variables, constraints } = shown.problem;
  const scopes = constraints.map(({ expression }) => scopeOf(expression));
  const pairs = scopes.map((scope) => scope.toSorted().join());
  const boxed = [...scopes.keys()].filter(
    (index) => scopes[index].length !== 2 || pairs.indexOf(pairs[index]) < index,
  );
  const sizes = [
    ...variables.map(({ name, values }) => sizeOfFace(name, values)),
    ...boxed.map((constraint) => sizeOfBox(shown, constraint)),
  ];
  const links = scopes.flatMap((scope, constraint): [number, number][] =>
    boxed.includes(constraint)
      ? scope.map((variable) => [variable, variables.length + boxed.indexOf(constraint)])
      : [[scope[0], scope[1]]],
  );
  const points =
    PLACES[shown.name]?.map(([x, y]) => ({ x, y })) ??
    (shown.name === 'queens'
      ? ring(sizes.length, Math.max(140, 22 * sizes.length))
      : placeByForce(sizes, links));
  const { nodes, ...size } = framed(sizes.map((own, node) => ({ ...own, ...points[node] })));
  return {
    ...size,
    variables: nodes.slice(0, variables.length),
    constraints: scopes.map((scope, index) => ({
      scope,
      box: boxed.includes(index) ? nodes[variables.length + boxed.indexOf(index)] : undefined,
    })),
  };
}

const AROUND = { side: 420, radius: 190, boxRadius: 92, node: 44 };

/** A Sudoku's whole graph is a thicket, so this is one cell, its constraints and the cells that share them. */
export function layOutAround(shown: Shown, centre: number): GraphLayout {
  const { side, radius, boxRadius, node } = AROUND;
  const scopes = shown.problem.constraints.map(({ expression }) => scopeOf(expression));
  const own = [...scopes.keys()].filter((constraint) => scopes[constraint].includes(centre));
  const rankOf = (variable: number): number => {
    const shared = [...own.keys()].filter((place) => scopes[own[place]].includes(variable));
    return shared.reduce((sum, place) => sum + place, 0) / shared.length;
  };
  const others = [...new Set(own.flatMap((constraint) => scopes[constraint]))]
    .filter((variable) => variable !== centre)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const at = (place: number, distance: number): Point => {
    const angle = (2 * Math.PI * (place + 0.5)) / others.length;
    return {
      x: Math.round(side / 2 - distance * Math.sin(angle)),
      y: Math.round(side / 2 + distance * Math.cos(angle)),
    };
  };
  const variables: (Placed | undefined)[] = [];
  variables[centre] = { ...at(0, 0), width: 1.2 * node, height: 1.2 * node };
  others.forEach(
    (variable, place) =>
      (variables[variable] = { ...at(place, radius), width: node, height: node }),
  );
  const constraints = scopes.map((scope, constraint) => {
    if (!own.includes(constraint)) return undefined;
    const places = scope.map((variable) => others.indexOf(variable)).filter((place) => place >= 0);
    return {
      scope,
      box: {
        ...at((Math.min(...places) + Math.max(...places)) / 2, boxRadius),
        ...sizeOfBox(shown, constraint),
      },
    };
  });
  return { width: side, height: side, variables, constraints, isCompact: true };
}

/** Where a line from a node's middle towards a point leaves the node. */
export function rimOf(node: Placed, radius: number, towards: Point): Point {
  const length = Math.hypot(towards.x - node.x, towards.y - node.y) || 1;
  const [dx, dy] = [(towards.x - node.x) / length, (towards.y - node.y) / length];
  const isInside = (distance: number): boolean =>
    Math.hypot(
      Math.max(0, Math.abs(dx) * distance - node.width / 2 + radius),
      Math.max(0, Math.abs(dy) * distance - node.height / 2 + radius),
    ) < radius;
  let distance = 0;
  while (isInside(distance)) distance += 1;
  return { x: Math.round(node.x + dx * distance), y: Math.round(node.y + dy * distance) };
}

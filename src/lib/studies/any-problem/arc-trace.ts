import { ac3, ArcQueue, narrow, type Revision } from '../../csp/ac3.ts';
import { networkOf, type Arc } from '../../csp/network.ts';
import {
  startingDomains,
  type ConstraintProblem,
  type Domains,
  type Value,
} from '../../csp/problem.ts';

/** A variable keeps only some of its values, and the rest wait their turn. */
export interface Split {
  readonly variable: number;
  readonly kept: readonly Value[];
  /** Whether the other part has been tried already. */
  readonly isSecond: boolean;
}

/** What the reader does, after `at` steps. `arc` is an index into the network's arcs. */
export type Move = { readonly at: number } & ({ readonly arc: number } | Split);

export interface ArcStep {
  /** These two are as they stand afterwards. */
  readonly domains: Domains;
  readonly waiting: readonly Arc[];
  readonly woken: readonly Arc[];
  /** The first step has neither of these. */
  readonly revision?: Revision;
  readonly split?: Split;
}

export interface ArcTrace {
  readonly steps: readonly ArcStep[];
  readonly isCapped: boolean;
}

const MOST_STEPS = 4000;

/** AC-3, step by step. A move that no longer applies is passed over. */
export function traceArcs({
  problem,
  moves,
}: {
  readonly problem: ConstraintProblem;
  readonly moves: readonly Move[];
}): ArcTrace {
  const network = networkOf(problem);
  const [domains, queue] = [startingDomains(problem), new ArcQueue(network.arcs)];
  const steps: ArcStep[] = [];
  const record = (step: Pick<ArcStep, 'woken' | 'revision' | 'split'>): number =>
    steps.push({ ...step, domains: [...domains], waiting: queue.waiting });
  record({ woken: [] });
  while (steps.length < MOST_STEPS && domains.every(({ length }) => length > 0)) {
    const move = moves.find(({ at }) => at === steps.length - 1);
    if (move && 'kept' in move) {
      const kept = domains[move.variable].filter((value) => move.kept.includes(value));
      if (kept.length > 0 && narrow(domains, move.variable, kept).length > 0) {
        record({
          split: { ...move, kept },
          woken: queue.add(network.arcsRelyingOn(move.variable)),
        });
        continue;
      }
    } else if (move && move.arc in network.arcs) queue.hurry(network.arcs[move.arc]);
    const [revision] = ac3(network, domains, queue);
    if (!revision) break;
    record({ revision, woken: revision.woken });
  }
  return { steps, isCapped: steps.length === MOST_STEPS };
}

/** The moves that go back to the latest split with a part untried, and try that. Null if there is none. */
export function otherPart(
  { steps }: ArcTrace,
  moves: readonly Move[],
  step: number,
): Move[] | null {
  const last = steps.findLastIndex(
    ({ split }, index) => index <= step && split?.isSecond === false,
  );
  const split = steps[last]?.split;
  if (!split) return null;
  const { variable } = split;
  const kept = steps[last - 1].domains[variable].filter((value) => !split.kept.includes(value));
  return [
    ...moves.filter(({ at }) => at < last - 1),
    { at: last - 1, variable, kept, isSecond: true },
  ];
}

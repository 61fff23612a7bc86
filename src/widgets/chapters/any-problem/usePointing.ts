import { scopeOf } from '../../../lib/csp/problem.ts';
import { indexIn, useSpotlight } from '../../kit/state/spotlight.ts';
import type { Pointed } from './look.ts';
import type { Shown } from './state.ts';

export interface Pointing {
  readonly pointed: Pointed;
  readonly pointedAt: { readonly variable: number | null; readonly constraint: number | null };
  readonly onPoint: (variable: number | null) => void;
  readonly onPointConstraint: (constraint: number | null) => void;
}

/** A variable lights its constraints, and a constraint its variables, wherever the figure draws or names them. */
export function usePointing(shown: Shown, held: number | null = null): Pointing {
  const [spot, light] = useSpotlight(shown);
  const scopes = shown.problem.constraints.map(({ expression }) =>
    spot === null && held === null ? [] : scopeOf(expression),
  );
  const [variable, constraint] = [indexIn(spot, 'cell') ?? held, indexIn(spot, 'group')];
  const pointed =
    constraint !== null
      ? { variables: scopes[constraint] ?? [], constraints: [constraint] }
      : {
          variables: variable === null ? [] : [variable],
          constraints: [...scopes.keys()].filter((each) => scopes[each].includes(variable ?? -1)),
        };
  return {
    pointed,
    pointedAt: { variable, constraint },
    onPoint: (next) => light(next === null ? null : `cell:${next}`),
    onPointConstraint: (next) => light(next === null ? null : `group:${next}`),
  };
}

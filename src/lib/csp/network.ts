import { differentRelation } from './different.ts';
import { linearRelation } from './linear.ts';
import { pairRelation } from './pair.ts';
import type { ConstraintProblem, Expression } from './problem.ts';
import { relationByTrial, type Relation } from './relation.ts';

/** One variable, to be checked against one of its constraints. */
export interface Arc {
  /** Its place in `Network.arcs`. */
  readonly index: number;
  readonly constraint: number;
  readonly variable: number;
}

/** The constraint graph, with the lookups that every algorithm needs. */
export class Network<Part extends Pick<Relation, 'scope'> = Relation> {
  readonly relations: readonly Part[];
  /** Constraint by constraint, each in the order of its scope. */
  readonly arcs: Arc[] = [];
  /** The arcs of each constraint. */
  readonly arcsOf: Arc[][];
  /** The arcs that check each variable. */
  readonly arcsAt: Arc[][];

  constructor(relations: readonly Part[], variables: number) {
    this.relations = relations;
    this.arcsOf = relations.map(() => []);
    this.arcsAt = Array.from({ length: variables }, () => []);
    relations.forEach(({ scope }, constraint) => {
      for (const variable of scope) {
        const arc = { index: this.arcs.length, constraint, variable };
        for (const list of [this.arcs, this.arcsOf[constraint], this.arcsAt[variable]])
          list.push(arc);
      }
    });
  }

  /** The arcs whose supports may use this variable's values, leaving out those of one constraint. */
  arcsRelyingOn(variable: number, except?: number): Arc[] {
    const relying: Arc[] = [];
    for (const { constraint } of this.arcsAt[variable]) {
      if (constraint === except) continue;
      for (const arc of this.arcsOf[constraint]) if (arc.variable !== variable) relying.push(arc);
    }
    return relying;
  }
}

/** The relation for a constraint that finds its supports without trying every combination, if it has one. */
export function quickRelationOf(expression: Expression): Relation | null {
  return pairRelation(expression) ?? differentRelation(expression) ?? linearRelation(expression);
}

export function networkOf({ variables, constraints }: ConstraintProblem): Network {
  const relations = constraints.map(
    ({ expression }) => quickRelationOf(expression) ?? relationByTrial(expression),
  );
  return new Network(relations, variables.length);
}

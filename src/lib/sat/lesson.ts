import type { Clause } from './formula.ts';
import type { Propagator } from './propagator.ts';
import type { Fact } from './trail.ts';

export interface Lesson {
  /** Its first literal is the only one that the latest guess made false. */
  readonly clause: Clause;
  /** The earliest level at which all its other literals are false, so that it forces the first. */
  readonly level: number;
}

/** The lesson that these facts cannot all hold. Those that were known from the start go without saying. */
export function lessonAgainst(blamed: Iterable<Fact>): Lesson {
  // Ties go by variable, so that the same facts give the same clause however they were found.
  const facts = [...blamed]
    .filter(({ level }) => level > 0)
    .sort((a, b) => b.level - a.level || Math.abs(a.literal) - Math.abs(b.literal));
  return { clause: facts.map(({ literal }) => -literal), level: facts[1]?.level ?? 0 };
}

/**
 * Traces a conflict back to its first unique implication point. The latest of the facts to blame is
 * replaced by its reasons, again and again, until only one is left from the latest guess.
 */
export function lessonOf({ trail, clauses }: Propagator, conflict: number): Lesson {
  const blamed = new Set<Fact>();
  let recent = 0;
  function blame(clause: Clause): void {
    for (const fact of trail.against(clause)) {
      if (fact.level === trail.level && !blamed.has(fact)) recent++;
      blamed.add(fact);
    }
  }
  blame(clauses[conflict]);
  for (let place = trail.facts.length - 1; recent > 1; place--) {
    const fact = trail.facts[place];
    if (!blamed.delete(fact)) continue;
    recent--;
    blame(clauses[fact.reason as number]);
  }
  return lessonAgainst(blamed);
}

import type { Strike } from '../../csp/ac3.ts';
import type { Guess } from '../../csp/backtrack.ts';
import type { Arc } from '../../csp/network.ts';
import { scopeOf, type ConstraintProblem, type Domains, type Value } from '../../csp/problem.ts';
import { counted, inWords, strong } from '../../narration/words/numbers.ts';
import { list, say, type Sentence } from '../../narration/words/sentence.ts';
import type { Tweaks } from './tweaks.ts';

/** A problem, and what to call its constraints where their own text would be long. */
export interface Named {
  readonly problem: ConstraintProblem;
  readonly labels?: readonly string[];
}

const LONGEST_LABEL = 36;
const MOST_LISTED = 6;
const SIGNS: Readonly<Record<string, string>> = {
  '!=': '≠',
  '<>': '≠',
  '<=': '≤',
  '>=': '≥',
  '==': '=',
  '-': '−',
  '*': '×',
};

export const shortened = (text: string, most: number): string =>
  [...text].length > most
    ? `${[...text]
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : text;

export const withSigns = (text: string): string =>
  text.replace(/[!<>=]=|<>|[-*]/g, (sign) => SIGNS[sign]);

export function labelOf({ problem, labels }: Named, constraint: number): string {
  const text = labels?.[constraint] ?? withSigns(problem.constraints[constraint].text);
  return shortened(text, LONGEST_LABEL);
}

export const valueText = (value: Value): string => String(value).replace(/^-/, '−');

/** “1–4, 7”: a whole domain, for a table. */
export function domainText(values: readonly Value[]): string {
  const stretches: Value[][] = [];
  for (const value of values) {
    const last = stretches.at(-1);
    if (last && typeof value === 'number' && last.at(-1) === value - 1) last.push(value);
    else stretches.push([value]);
  }
  return stretches
    .flatMap((each) =>
      each.length > 5
        ? [each[0], each[each.length - 1]].map(valueText).join(' to ')
        : each.map(valueText),
    )
    .join(', ');
}

/** It lights the variable in the picture. */
export function nameOf({ problem }: Named, variable: number): Sentence {
  return [
    {
      type: 'cell',
      text: shortened(problem.variables[variable].name, LONGEST_LABEL),
      cell: variable,
    },
  ];
}

export function namesOf(named: Named, variables: readonly number[]): Sentence {
  if (variables.length > MOST_LISTED) return say`${counted(variables.length, 'variable')}`;
  return list(variables.map((variable) => nameOf(named, variable)));
}

export function valuesOf(values: readonly Value[], conjunction: 'and' | 'or'): Sentence {
  if (values.length > MOST_LISTED)
    return say`${conjunction === 'or' ? 'any of ' : ''}${inWords(values.length)} values`;
  return list(
    values.map((value) => strong(valueText(value))),
    conjunction,
  );
}

export const ruleOf = (named: Named, constraint: number): Sentence =>
  strong(labelOf(named, constraint));

export function guessOf(named: Named, { variable, value }: Guess): Sentence {
  return say`${nameOf(named, variable)} = ${strong(valueText(value))}`;
}

/** What a reader has done to a problem. */
export function changesOf(named: Named, { given, dropped }: Tweaks): Sentence {
  const values =
    given.length > MOST_LISTED
      ? `${inWords(given.length)} variables have their values`
      : list(given.map((guess) => guessOf(named, guess)));
  const rules =
    dropped.length > 2
      ? counted(dropped.length, 'constraint')
      : list(dropped.map((constraint) => ruleOf(named, constraint)));
  if (given.length === 0) return say`Suppose that we do without ${rules}.`;
  return say`Suppose that ${values}${dropped.length > 0 ? say`, and that we do without ${rules}` : ''}.`;
}

/** The other end of an arc, if its constraint is on two variables. */
export function partnerOf(
  { problem }: Named,
  { constraint, variable }: Omit<Arc, 'index'>,
): number | undefined {
  const scope = scopeOf(problem.constraints[constraint].expression);
  return scope.length === 2 ? scope.find((other) => other !== variable) : undefined;
}

/** “NT → SA”, as the textbooks write the arc that checks NT against SA. Any other is named by its constraint. */
export function arcText(named: Named, arc: Omit<Arc, 'index'>): string {
  const partner = partnerOf(named, arc);
  const { variables } = named.problem;
  const { name } = variables[arc.variable];
  return partner === undefined
    ? `${name}: ${labelOf(named, arc.constraint)}`
    : `${name} → ${variables[partner].name}`;
}

/** Why values were struck, or were not. `domains` are as they stand afterwards. */
export function reasonFor(named: Named, domains: Domains, { arc, lost }: Strike): Sentence {
  const [name, partner] = [nameOf(named, arc.variable), partnerOf(named, arc)];
  const rule = ruleOf(named, arc.constraint);
  const ending = domains[arc.variable].length === 0 ? say` That leaves it nothing.` : '';
  if (lost.length === 0) {
    const where = partner === undefined ? rule : nameOf(named, partner);
    return say`Every value of ${name} has a support in ${where}.`;
  }
  const values = valuesOf(lost, 'or');
  if (partner === undefined)
    return say`There is no way to satisfy ${rule} if ${name} is ${values}.${ending}`;
  // Where all the constraints are alike, as on a map, naming one tells nothing.
  const by = named.labels ? '' : say`, by ${rule}`;
  if (domains[partner].length > 3)
    return say`${name} cannot be ${values}${by}: no value of ${nameOf(named, partner)} would go with it.${ending}`;
  return say`${nameOf(named, partner)} can only be ${valuesOf(domains[partner], 'or')}, so ${name} cannot be ${values}${by}.${ending}`;
}

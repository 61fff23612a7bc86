import type { CageEffect } from '../../pentomino/placing.ts';
import { countStruck } from '../../propagate/candidates.ts';
import { counted, inWords } from './numbers.ts';

export function describeCageEffect(effect: CageEffect): string {
  const { crossed, sets, isContradiction, struckOutside } = effect;
  const struck = countStruck(effect.struck);
  const here = `Here the cage crosses ${counted(crossed, 'run')}`;
  if (effect.runsFail) return 'Wherever the cage lies, the runs reach a contradiction without it.';
  if (sets.every(({ ruledOut }) => ruledOut))
    return `${here}, and none of its sets fits the candidates under it.`;
  if (isContradiction) return `${here}, and what it strikes leads to a contradiction.`;
  if (struck === 0) return `${here}, and strikes nothing that they had left.`;
  const outside = struckOutside > 0 ? `, ${inWords(struckOutside)} of them outside the cage` : '';
  return `${here} and strikes ${counted(struck, 'candidate')}${outside}.`;
}

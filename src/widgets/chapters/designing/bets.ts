import type { Shape } from './shapes.ts';

/** The shares of fills that the reader may bet are unique. */
export const BETS: readonly number[] = [0.5, 0.1, 0.01, 0.001, 0.0001];

export function judgeBet(bet: number | null, { unique, fills }: Shape): string {
  const miss = (share: number): number => Math.abs(Math.log(share / (unique / fills)));
  if (bet === null) return '';
  if (BETS.every((other) => miss(bet) <= miss(other))) return 'Your bet was the nearest.';
  return `That is ${bet > unique / fills ? 'rarer' : 'more often'} than you bet.`;
}

import type { DrawChart } from '../../kit/chart/chart.ts';
import type { Histogram, MagicChart } from './charts.ts';

export const loadHistogram = async (): Promise<DrawChart<Histogram>> =>
  (await import('./charts.ts')).drawHistogram;
export const loadMagicEffect = async (): Promise<DrawChart<MagicChart>> =>
  (await import('./charts.ts')).drawMagicEffect;

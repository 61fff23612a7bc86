import { readFileSync } from 'node:fs';
import { takeCensus } from '../src/lib/studies/designing/census.ts';
import { openLayout } from '../src/lib/design/squares.ts';
import { parsePuzzle } from '../src/lib/formats/parse.ts';

const shape = process.argv[2] ?? '3x3';
const size = /^(\d)x(\d)$/.exec(shape);
const layout = size
  ? openLayout(Number(size[1]), Number(size[2]))
  : parsePuzzle(readFileSync(shape, 'utf8'));
const { fills, clueSets, unique, mean, most, byMagic } = takeCensus(layout);
console.table({ [shape]: { fills, clueSets, unique, mean: Number(mean.toFixed(2)), most } });
console.log('By the number of magic blocks:');
console.table(byMagic, ['fills', 'unique']);

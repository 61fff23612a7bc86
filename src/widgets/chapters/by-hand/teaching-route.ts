import type { Route } from '../../../lib/explain/route.ts';

/** The order in which chapter 2 goes through the teaching puzzle. */
export const TEACHING_ROUTE: Route = [
  [{ use: 'magic-block', on: '7 down' }],
  [{ use: 'magic-block', on: '3 across', sparing: '7 down' }],
  [{ use: 'crossing', on: '7 down', and: '3 across' }],
  [
    { use: 'magic-block', on: '4 across', sparing: '7 down' },
    { use: 'crossing', on: '7 down', and: '4 across' },
  ],
  [
    { use: 'last-cell', on: '4 across' },
    { use: 'placed-digit', on: '7 down' },
  ],
  [],
  [{ use: 'last-cell', on: '3 across' }],
  [{ use: 'last-cell', on: '7 down' }],
  [{ use: 'last-cell', on: '11 down' }],
];

export interface Flag {
  /** What help calls its value. A flag without one is a switch. */
  readonly value?: string;
  readonly about: string;
}

export interface Command {
  readonly about: string;
  readonly takesPuzzles: boolean;
  readonly flags: Readonly<Record<string, Flag>>;
  /** On demand, so that no command waits for another's code. */
  load(): Promise<{ run(options: object, inputs: readonly string[]): Promise<void> }>;
}

const json: Flag = { about: 'Print one JSON object a line for each puzzle' };
const format: Flag = { value: 'FORMAT', about: 'text (the default), puzzlink or filled' };

export const COMMANDS: Readonly<Record<string, Command>> = {
  serve: {
    about: 'Serve the essay on 127.0.0.1',
    takesPuzzles: false,
    flags: {
      port: { value: 'N', about: 'By default 4321, or any free port if that is in use' },
      host: { value: '[ADDRESS]', about: 'Serve on your network, for phones' },
    },
    load: () => import('./serve.ts'),
  },
  solve: {
    about: 'Give each puzzle’s verdict and solutions',
    takesPuzzles: true,
    flags: {
      json,
      budget: {
        value: 'N',
        about: 'The most nodes to search in a constraint problem; by default 200000',
      },
    },
    load: () => import('./solve.ts'),
  },
  explain: {
    about: 'Solve step by step, as a person would',
    takesPuzzles: true,
    flags: { json },
    load: () => import('./explain.ts'),
  },
  propagate: {
    about: 'Strike candidates until nothing changes',
    takesPuzzles: true,
    flags: {
      strength: { value: 'RULE', about: 'union, combinations or exact (the default)' },
      json,
    },
    load: () => import('./propagate.ts'),
  },
  convert: {
    about: 'Write puzzles in another format',
    takesPuzzles: true,
    flags: {
      format: {
        ...format,
        about: 'text (the default), puzzlink, filled, constraints, minizinc, dlx or dimacs',
      },
    },
    load: () => import('./convert.ts'),
  },
  generate: {
    about: 'Make a puzzle with exactly one solution',
    takesPuzzles: false,
    flags: {
      rows: { value: 'N', about: '2 to 20; by default as many as the columns, or 8' },
      cols: { value: 'N', about: '2 to 20; by default as many as the rows' },
      level: { value: 'LEVEL', about: 'easy, medium (the default) or hard' },
      'max-clue': { value: 'N', about: 'No clue is larger than this; by default 45' },
      seed: { value: 'N', about: 'The same seed gives the same puzzle; by default random' },
      format,
    },
    load: () => import('./generate.ts'),
  },
};

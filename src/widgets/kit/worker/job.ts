import { onNextChance } from '../next-chance.ts';
import type { SolverClient } from './client.ts';
import type { InputOf, JobName, ResultOf } from './jobs.ts';

export interface JobState<Result> {
  readonly phase: 'idle' | 'working' | 'done' | 'stopped' | 'failed';
  readonly result?: Result;
  /** The latest report of a job that has not ended. */
  readonly progress?: Result;
  /** The last result for any input. Only a result that carries its own input may be shown from here. */
  readonly latest?: Result;
  readonly stop: () => void;
}

type Report<Result> = Pick<JobState<Result>, 'phase' | 'result' | 'progress'>;

/** One kind of work in a worker. A report is handed out only with the very input that it came from. */
export class Job<Name extends JobName> {
  readonly #name: Name;
  readonly #client: SolverClient;
  readonly #onChange: () => void;
  #input: InputOf<Name> | null = null;
  #report: Report<ResultOf<Name>> = { phase: 'idle' };
  #latest: ResultOf<Name> | undefined;
  #cancel: (() => void) | undefined;

  constructor(name: Name, client: SolverClient, onChange: () => void) {
    this.#name = name;
    this.#client = client;
    this.#onChange = onChange;
  }

  /** Null asks for nothing. Nor does an input whose result is `known`, as from the build. */
  stateFor(input: InputOf<Name> | null, known?: ResultOf<Name> | null): JobState<ResultOf<Name>> {
    const always = { latest: this.#latest, stop: this.#stop };
    if (known) return { ...always, phase: 'done', result: known };
    if (input === null) return { ...always, phase: 'idle' };
    return { ...always, ...(input === this.#input ? this.#report : { phase: 'working' }) };
  }

  /** Starts on a new input, and gives up the one before. */
  run(input: InputOf<Name> | null): void {
    if (input === this.#input) return;
    this.#cancel?.();
    [this.#input, this.#report, this.#cancel] = [input, { phase: 'working' }, undefined];
    if (input !== null) this.#start();
  }

  #start(): void {
    this.#cancel = this.#client.run({
      name: this.#name,
      input: this.#input,
      onProgress: (value) => this.#hear({ phase: 'working', progress: value as ResultOf<Name> }),
      onResult: (value) => this.#hear({ phase: 'done', result: value as ResultOf<Name> }),
      onFailure: (hasStarted) => {
        if (!hasStarted) this.#cancel = onNextChance(() => this.#start());
        this.#hear({ phase: 'failed' });
      },
    });
  }

  readonly #stop = (): void => {
    this.#cancel?.();
    this.#hear({ phase: 'stopped', progress: this.#report.progress });
  };

  #hear(report: Report<ResultOf<Name>>): void {
    this.#report = report;
    this.#latest = report.result ?? this.#latest;
    this.#onChange();
  }
}

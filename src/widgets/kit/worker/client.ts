import type { Reply, Request } from './jobs.ts';

interface Task extends Request {
  readonly onProgress: (value: unknown) => void;
  readonly onResult: (value: unknown) => void;
  /** A job that never started lacked the worker's script. */
  readonly onFailure: (hasStarted: boolean) => void;
}

/** An unwanted job gets this many milliseconds to end by itself, which is cheaper than a new worker. */
const GRACE = 25;

/** Runs one job at a time in a worker. Only the latest job asked for is ever answered. */
export class SolverClient {
  readonly #isBrief: boolean;
  #worker: Worker | undefined;
  #wanted: Task | undefined;
  #running: Task | undefined;
  #hasStarted = false;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  /** One that `isBrief` lets its worker go after each job, as the hundred figures of a handout must. */
  constructor(isBrief: boolean = false) {
    this.#isBrief = isBrief;
  }

  /** Returns the function that calls it off. */
  run(task: Task): () => void {
    this.#wanted = task;
    this.#advance();
    return () => {
      if (this.#wanted === task) this.#wanted = undefined;
      this.#advance();
    };
  }

  /** Loads the worker ahead of its first job. */
  warm(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
      this.#worker.onerror = () => {
        const [job, hasStarted] = [this.#wanted, this.#hasStarted];
        this.close();
        job?.onFailure(hasStarted);
      };
    }
    return this.#worker;
  }

  close(): void {
    this.#wanted = undefined;
    this.#discardWorker();
  }

  #advance(): void {
    if (!this.#running && this.#wanted) {
      this.#running = this.#wanted;
      const { name, input } = this.#running;
      this.warm().postMessage({ name, input } satisfies Request);
    } else if (this.#running !== this.#wanted && this.#hasStarted) {
      this.#graceTimer ??= setTimeout(() => {
        this.#discardWorker();
        this.#advance();
      }, GRACE);
    }
  }

  #receive(reply: Reply): void {
    if (reply.type === 'started') {
      this.#hasStarted = true;
    } else if (reply.type === 'progress') {
      if (this.#running === this.#wanted) this.#running?.onProgress(reply.value);
    } else {
      const job = this.#running;
      this.#endJob();
      if (job === this.#wanted) {
        this.#wanted = undefined;
        if (this.#isBrief) this.#discardWorker();
        job?.onResult(reply.value);
      }
    }
    this.#advance();
  }

  #endJob(): void {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = this.#running = undefined;
    this.#hasStarted = false;
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#endJob();
  }
}

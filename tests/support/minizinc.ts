import { execFileSync } from 'node:child_process';
import which from 'which';

export const hasMiniZinc =
  process.env.REQUIRE_MINIZINC || which.sync('minizinc', { nothrow: true });

/** What MiniZinc prints for every solution of a model. */
export const allByMiniZinc = (input) =>
  execFileSync(
    'minizinc',
    ['--solver', 'org.gecode.gecode', '-G', 'std', '-a', '--input-from-stdin'],
    {
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1e8,
    },
  );

import { useLayoutEffect } from 'preact/hooks';

/** The code and the jobs that figures are waiting for. */
export const pending = new Set<object>();
/** The jobs of a handout, which no clicker should wait for. */
export const pendingOnPaper = new Set<object>();

/** The page's `data-pending` tells whatever drives it from outside that a figure is yet to change. */
function markPage(): void {
  document.documentElement.toggleAttribute('data-pending', pending.size + pendingOnPaper.size > 0);
}

export function usePending(isWaiting: boolean, isOnPaper: boolean = false): void {
  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    const [wait, among] = [{}, isOnPaper ? pendingOnPaper : pending];
    among.add(wait);
    markPage();
    return () => {
      among.delete(wait);
      markPage();
    };
  }, [isWaiting, isOnPaper]);
}

/** In milliseconds. A browser says nothing when a host comes back, or Wi-Fi regains its line. */
const PAUSE = 5000;

/** Calls `retry` once, when a failed download is next worth trying. Returns the way to call it off. */
export function onNextChance(retry: () => void): () => void {
  const timer = setTimeout(take, PAUSE);
  addEventListener('online', take);
  function cancel(): void {
    clearTimeout(timer);
    removeEventListener('online', take);
  }
  function take(): void {
    cancel();
    retry();
  }
  return cancel;
}

/** Keeps the screen on, where the browser can, until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  // A lock ends whenever the page is hidden.
  const request = () => {
    if ('wakeLock' in navigator && !document.hidden)
      lock = navigator.wakeLock.request('screen').catch(() => {});
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

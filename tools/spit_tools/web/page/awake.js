/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** Keep the screen on, where the browser allows. It lets go by itself when the page is hidden. */
export function keepAwake() {
  wakeLock ??= navigator.wakeLock?.request("screen").then(
    (lock) => {
      lock.onrelease = () => {
        wakeLock = undefined;
      };
      return lock;
    },
    () => (wakeLock = undefined),
  );
}

export function letSleep() {
  wakeLock?.then((lock) => lock?.release());
}

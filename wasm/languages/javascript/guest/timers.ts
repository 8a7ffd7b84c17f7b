type Callback = (...args: unknown[]) => void;

/** Timers that keep their order but do not wait. */
export function standInTimers() {
  let timers: { id: number; due: number; task(): void }[] = [];
  let now = 0;
  let lastId = 0;

  function schedule(id: number, delay: number, task: () => void): number {
    timers.push({ id, due: now + delay, task });
    timers.sort((a, b) => a.due - b.due);
    return id;
  }
  function clear(id: number): void {
    timers = timers.filter((timer) => timer.id !== id);
  }
  const setTimeout = (callback: Callback, delay = 1, ...args: unknown[]) =>
    schedule(++lastId, delay, () => callback(...args));
  function setInterval(callback: Callback, delay = 1, ...args: unknown[]): number {
    const id = ++lastId;
    return schedule(id, delay, function tick() {
      schedule(id, delay, tick);
      callback(...args);
    });
  }
  const setImmediate = (callback: Callback, ...args: unknown[]) => setTimeout(callback, 0, ...args);

  return {
    globals: {
      setTimeout,
      setInterval,
      setImmediate,
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    },
    takeNext(): (() => void) | undefined {
      const timer = timers.shift();
      now = timer?.due ?? now;
      return timer?.task;
    },
  };
}

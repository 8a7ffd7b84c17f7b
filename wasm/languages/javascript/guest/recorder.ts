import type { Host } from './types.js';
import type { valueWriter } from './values.js';

/** What instrument.ts makes a solution call, and the trace that comes of it. */
export interface Recorder {
  /** Says whether a snapshot is wanted. */
  step(site: number): boolean;
  /** `read` gives the variable whose name is at an index of `names`. */
  snapshot(names: string, read: (index: number) => unknown): void;
  enter(): void;
  leave(): void;
  /** `list[index]`, where the solution will fail if that is undefined. */
  at(list: Record<PropertyKey, unknown>, index: PropertyKey, name: string): unknown;
  crash(error: unknown): void;
  text(): string;
}

/** The tracer of docs/tracing.md. `plan` is from `planWords`. */
export function startRecorder(host: Host, plan: string, writer: typeof valueWriter): Recorder {
  const words = plan.split(' ');
  const [steps = 0, from = 0, visits = 0, watched = 0, siteVisits = 0, width = 0] =
    words.map(Number);
  const wanted = new Set(words.slice(6));
  const values = writer(width);
  const records: (string | number)[] = [];
  const visited = new Map<number, number>();
  const lastWritten = new Map<string, string>();
  let limit = steps;
  let taken = 0;
  let lastSite = 0;
  let depth = 1;
  let miss: { step: number; name: string; index: unknown; size: number } | undefined;
  let ending: object | undefined;

  function stop(): void {
    ending ??= { kind: 'stopped' };
    limit = 0;
    host.exit('0');
  }

  function write(name: string, value: unknown): void {
    if (!values.isData(value) || (wanted.size > 0 && !wanted.has(name))) return;
    const text = values.text(value);
    records.push(lastWritten.get(name) === text ? name : `${name}=${text}`);
    lastWritten.set(name, text);
  }

  function causeOf(error: unknown): object {
    const message = `${error}`.split('\n')[0] ?? '';
    if (/call stack|stack overflow/.test(message)) return { kind: 'recursion' };
    if (error instanceof TypeError && miss?.step === taken) {
      const { name, index, size } = miss;
      if (size === undefined) return { kind: 'missing', name };
      if (!Number.isInteger(index)) return { kind: 'index', name, size };
      const isInside = (index as number) >= 0 && (index as number) < size;
      return isInside
        ? { kind: 'null', name: `${name}[${index}]` }
        : { kind: 'index', name, index, size };
    }
    const isNull = error instanceof TypeError && /\b(undefined|null)\b/.test(message);
    return isNull ? { kind: 'null' } : { kind: 'other', message };
  }

  return {
    step(site) {
      if (taken >= limit) stop();
      records.push(site);
      lastSite = site;
      if (++taken <= from) return false;
      const visit = (visited.get(site) ?? 0) + 1;
      visited.set(site, visit);
      return visit <= visits || site === watched;
    },

    snapshot(names, read) {
      records.push(`@${depth}`);
      names.split(' ').forEach((name, index) => {
        let value: unknown;
        try {
          value = read(index);
        } catch {
          return; // It has no value yet.
        }
        if (name !== 'this') write(name, value);
        else if (value instanceof Object && value !== globalThis) {
          for (const [field, held] of Object.entries(value)) write(`this.${field}`, held);
        }
      });
      if (lastSite === watched && (visited.get(watched) ?? 0) >= siteVisits) stop();
    },

    enter: () => void depth++,
    leave: () => void depth--,

    at(list, index, name) {
      const item = list[index];
      if (item === undefined) miss = { step: taken, name, index, size: list.length as number };
      return item;
    },

    crash(error) {
      const [, line] = /solution\.js:(\d+)/.exec(`${(error as Error)?.stack}`) ?? [];
      ending ??= { line: Number(line ?? Math.floor(lastSite / 100)), ...causeOf(error) };
    },

    text: () => [...records, ...(ending ? [`!${JSON.stringify(ending)}`] : []), ''].join('\n'),
  };
}

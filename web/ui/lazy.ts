/** The parts of the site that load on demand. They are classic scripts, like the page itself. */

import type { Remote } from 'comlink';
import { both } from '../../wasm/messages/text.js';
import { Thread, WorkerDied } from '../../wasm/runner/page/thread.js';
import { Trouble } from './notices.js';

export const site = new URL('.', document.baseURI);

const notLoaded = both(
  'A part of the site could not be downloaded. Nothing is lost: check the connection and try again.',
  '필요한 파일을 내려받지 못했습니다. 작업한 내용은 그대로이니, 연결을 확인하고 다시 시도해 주세요.',
);
const workerDied = both(
  'The background task could not be loaded, or stopped. Nothing is lost: try again.',
  '백그라운드 작업을 불러오지 못했거나 도중에 멈췄습니다. 작업한 내용은 그대로이니 다시 시도해 주세요.',
);
const noSimd = both(
  'Search is off, because this browser has no WebAssembly SIMD. Playing, editing and sharing still work.',
  '이 브라우저는 WebAssembly SIMD를 지원하지 않아 탐색 기능이 꺼져 있습니다. 재생, 편집, 공유는 그대로 쓸 수 있습니다.',
);

const parts = new Map<string, Promise<unknown>>();

/** What a script leaves in `newgame2Part`. A failed download can be tried again. */
export function loadPart<Part>(name: string): Promise<Part> {
  const loading =
    parts.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement('script');
      script.src = new URL(`${name}.js`, site).href;
      script.onload = () => resolve(Reflect.get(window, 'newgame2Part'));
      script.onerror = () => {
        parts.delete(name);
        reject(new Trouble(notLoaded));
      };
      document.head.append(script);
    });
  parts.set(name, loading);
  return loading as Promise<Part>;
}

/** For a part whose script is in the page itself, and has just run. */
export function adoptPart(name: string): void {
  parts.set(name, Promise.resolve(Reflect.get(window, 'newgame2Part')));
}

const blobUrls = new Map<string, string>();

/** A page on disk or in a sandbox may start a worker only from a blob of its source. */
async function workerUrl(name: string): Promise<string | URL> {
  const served = origin !== 'null' && location.protocol !== 'file:' && !parts.has(name);
  if (served) return new URL(`${name}.js`, site);
  const source = await loadPart<string>(name);
  const url =
    blobUrls.get(name) ?? URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  blobUrls.set(name, url);
  return url;
}

export class Cancelled extends Error {}

/** A worker that starts when it is needed, and again after it is stopped or dies. */
export class Background<Api> {
  #life = new AbortController();
  #thread?: Promise<Thread<Api>>;

  constructor(private readonly name: string) {}

  /** Rejects with `Cancelled` if `stop` comes first. */
  async call<Result>(job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { signal } = this.#life;
    this.#thread ??= workerUrl(this.name).then((url) => new Thread<Api>(new Worker(url)));
    try {
      return await (await this.#thread).call(job, signal);
    } catch (error) {
      if (!signal.aborted) this.stop(inWords(error));
      throw signal.reason;
    }
  }

  stop(reason: unknown = new Cancelled()): void {
    this.#life.abort(reason);
    this.#life = new AbortController();
    this.#thread?.then(
      (thread) => thread.terminate(),
      () => {},
    );
    this.#thread = undefined;
  }
}

function inWords(error: unknown): unknown {
  if (error instanceof WorkerDied) return new Trouble(workerDied);
  return error instanceof Error && error.name === 'CompileError' ? new Trouble(noSimd) : error;
}

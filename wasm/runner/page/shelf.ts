/** Keeps a language's downloads between visits. */

/**
 * A browser may deny storage, or run out of it. The files are then downloaded again, so no
 * failure here is an error.
 */
export class Shelf {
  readonly #cache: Promise<Cache | undefined>;

  constructor(name: string) {
    const open = async (): Promise<Cache> => caches.open(`newgame2 ${name}`);
    this.#cache = open().catch(() => undefined);
  }

  has(url: string): Promise<boolean | undefined> {
    return this.#use(async (cache) => (await cache.keys(url)).length > 0);
  }

  get(url: string): Promise<Blob | undefined> {
    return this.#use(async (cache) => (await cache.match(url))?.blob());
  }

  put(url: string, file: Blob): Promise<void> {
    return this.#use((cache) => cache.put(url, new Response(file)));
  }

  /** Frees the files of other versions. */
  keepOnly(folderUrl: string): Promise<void> {
    return this.#use(async (cache) => {
      for (const { url } of await cache.keys())
        if (!url.startsWith(folderUrl)) await cache.delete(url);
    });
  }

  async #use<Result>(job: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
    const cache = await this.#cache;
    return cache && job(cache).catch(() => undefined);
  }
}

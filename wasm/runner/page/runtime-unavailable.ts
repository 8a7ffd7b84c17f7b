/** The page cannot run a language, through no fault of the solution. */
export class RuntimeUnavailable extends Error {
  override readonly name = 'RuntimeUnavailable';

  /**
   * `missing`: the site does not have the runtime. `download`: fetching it failed.
   * `worker`: a worker could not start, or died.
   */
  constructor(
    readonly reason: 'missing' | 'download' | 'worker',
    options?: ErrorOptions,
  ) {
    super(reason, options);
  }
}

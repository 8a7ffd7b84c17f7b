/** The runtime's sources, as a compiler is given them. */

import { runLimits } from '../../../runner/program.js';
import { timeoutStatus } from '../ending.js';
import guards from './guards.h' with { type: 'text' };
import json from './json.c' with { type: 'text' };
import recursion from './recursion.c' with { type: 'text' };
import header from './runtime.h' with { type: 'text' };
import snapshot from './snapshot.c' with { type: 'text' };
import state from './state.h' with { type: 'text' };
import steps from './steps.c' with { type: 'text' };
import traits from './traits.h' with { type: 'text' };
import warm from './warm.c' with { type: 'text' };
import writers from './writers.h' with { type: 'text' };

/** Soon enough to come before the runner's own limit, which would lose the program's output. */
const milliseconds = runLimits.milliseconds - 500;

export const runtimeHeader = 'newgame2/runtime.h';
/** The file to compile, as C. */
export const runtimeSource = 'newgame2/all.c';

export const runtimeFiles: Record<string, string> = {
  [runtimeHeader]: header,
  'newgame2/traits.h': traits,
  'newgame2/guards.h': guards,
  'newgame2/writers.h': writers,
  'newgame2/json.c': json,
  'newgame2/state.h': state,
  'newgame2/steps.c': steps,
  'newgame2/snapshot.c': snapshot,
  'newgame2/recursion.c': recursion,
  'newgame2/warm.c': warm,
  [runtimeSource]: `
    #define NEWGAME2_MILLISECONDS ${milliseconds}
    #define NEWGAME2_TIMEOUT_STATUS ${timeoutStatus}
    #include "steps.c"
    #include "snapshot.c"
    #include "recursion.c"
    #include "json.c"
    #ifndef __wasm__
    #include "warm.c"
    #endif
  `,
};

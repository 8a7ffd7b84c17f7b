import { standInConsole } from './console.js';
import { standInFiles } from './files.js';
import { installNode } from './node.js';
import { startRecorder } from './recorder.js';
import { standInStreams } from './streams.js';
import { standInTimers } from './timers.js';
import { textOf } from './types.js';
import { valueWriter } from './values.js';

const guest = {
  installNode,
  standInConsole,
  standInFiles,
  standInStreams,
  standInTimers,
  startRecorder,
  valueWriter,
};

export type Guest = typeof guest;

/** An expression for the `Guest`. */
export const guestText: string = textOf(guest);

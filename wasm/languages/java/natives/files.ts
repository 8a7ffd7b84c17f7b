/** Files. A program has its standard streams and a leftover input file, and can reach no other. */

import type { JavaObject, Ref } from '../vm/model.js';
import { defineNatives, nothing, required } from '../vm/native-table.js';
import { bytesOf, getField, setFields, textOf } from '../vm/objects.js';
import { Fault } from '../vm/signals.js';

export interface Streams {
  input: Uint8Array;
  /** Whether a file of this name exists, and holds the input too. */
  holdsInput(path: string): boolean;
  writeStdout(bytes: Uint8Array): void;
  writeStderr(bytes: Uint8Array): void;
}

const [stdout, stderr] = [1, 2];

let streams: Streams;
/** How far each file descriptor has been read. */
let positions: number[];

export function connectStreams(next: Streams): void {
  streams = next;
  positions = [0, 0, 0];
}

const descriptorOf = (stream: JavaObject) => getField(stream, 'fd') as JavaObject;

function numberOf(stream: JavaObject): number {
  const number = getField(descriptorOf(stream), 'fd') as number;
  if (number < 0) throw new Fault('java/io/IOException', 'Stream Closed');
  return number;
}

const open = (stream: JavaObject) => setFields(descriptorOf(stream), { fd: positions.push(0) - 1 });

function take(stream: JavaObject, count: number): Uint8Array {
  const number = numberOf(stream);
  const bytes = streams.input.subarray(positions[number], positions[number]! + count);
  positions[number]! += bytes.length;
  return bytes;
}

function range(array: Ref, offset: number, length: number): Uint8Array {
  const bytes = bytesOf(required(array));
  if (offset < 0 || length < 0 || offset + length > bytes.length)
    throw new Fault('java/lang/IndexOutOfBoundsException');
  return bytes.subarray(offset, offset + length);
}

defineNatives('java/io/FileInputStream', {
  open0(self: JavaObject, path: JavaObject) {
    if (streams.holdsInput(textOf(path))) return open(self);
    throw new Fault('java/io/FileNotFoundException', `${textOf(path)} (No such file or directory)`);
  },
  read0: (self: JavaObject) => take(self, 1)[0] ?? -1,
  readBytes(self: JavaObject, array: Ref, offset: number, length: number) {
    const buffer = range(array, offset, length);
    const bytes = take(self, length);
    buffer.set(bytes);
    return length > 0 && bytes.length === 0 ? -1 : bytes.length;
  },
  skip0: (self: JavaObject, count: bigint) => BigInt(take(self, Number(count)).length),
  available0: (self: JavaObject) => streams.input.length - positions[numberOf(self)]!,
  length0: () => BigInt(streams.input.length),
  position0: (self: JavaObject) => BigInt(positions[numberOf(self)]!),
});

/** What is written to a file is dropped. */
function write(stream: JavaObject, bytes: Uint8Array): void {
  const number = numberOf(stream);
  if (number === stdout) streams.writeStdout(bytes);
  if (number === stderr) streams.writeStderr(bytes);
}

defineNatives('java/io/FileOutputStream', {
  open0: open,
  'write(IZ)V': (self: JavaObject, byte: number) => write(self, Uint8Array.of(byte)),
  writeBytes: (self: JavaObject, array: Ref, offset: number, length: number) =>
    write(self, range(array, offset, length)),
});

defineNatives('java/io/FileDescriptor', {
  getHandle: () => -1n,
  getAppend: () => false,
  close0: (self: JavaObject) => setFields(self, { fd: -1 }),
});

defineNatives('java/io/FileCleanable', { register: nothing, unregister: nothing });

const existingRegularFile = 0b11;
const exists = (file: JavaObject) =>
  streams.holdsInput(textOf(getField(file, 'path') as JavaObject));

defineNatives('java/io/UnixFileSystem', {
  getBooleanAttributes0: (_: JavaObject, file: JavaObject) =>
    exists(file) ? existingRegularFile : 0,
  checkAccess: (_: JavaObject, file: JavaObject) => exists(file),
  getLength: (_: JavaObject, file: JavaObject) => BigInt(exists(file) ? streams.input.length : 0),
});

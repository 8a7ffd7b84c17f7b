import type { Runtime } from './protocol.js';

const networkAndStorage = [
  'BroadcastChannel',
  'EventSource',
  'WebSocket',
  'WebTransport',
  'Worker',
  'XMLHttpRequest',
  'caches',
  'indexedDB',
];

/** Takes network and storage from this worker. `fetch` answers only with the runtime's files. */
export function goOffline({ url, files }: Runtime): void {
  for (const name of networkAndStorage) {
    Object.defineProperty(globalThis, name, { value: undefined });
  }
  globalThis.fetch = async (request) => {
    const name = String(request).replace(url, '');
    const file = files.get(name);
    if (!file) throw new TypeError(`Failed to fetch ${name}`);
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return new Response(file, { headers: { 'content-type': type } });
  };
}

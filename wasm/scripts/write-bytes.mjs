// Writes MODULE.wasm as two strings in MODULE-bytes.ts, which wasm/api/instantiate.ts reads. They
// need no loader in any bundler, survive any encoding, and gzip within 3% of the bytes themselves,
// where base64 is 29% larger.
import { readFileSync, writeFileSync } from 'node:fs';

const [module] = process.argv.slice(2);
let high = '';
const low = readFileSync(`${module}.wasm`, 'latin1').replace(/[\^\x80-\xff]/g, (byte) => {
  high += String.fromCharCode(byte.charCodeAt(0) ^ 128);
  return '^';
});
writeFileSync(`${module}-bytes.ts`, `export default ${JSON.stringify({ low, high })};\n`);

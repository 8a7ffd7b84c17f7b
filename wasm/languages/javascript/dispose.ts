/** Safari has no `Symbol.dispose`, which quickjs-wasi needs from the moment that it loads. */

if (!Reflect.has(Symbol, 'dispose')) Object.assign(Symbol, { dispose: Symbol('Symbol.dispose') });

export {};

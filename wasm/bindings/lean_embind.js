// Embind links in the same runtime whatever is bound. For the small module, this replaces the
// parts that it has no use for, or that the platform already has.
const replacements = {
  _embind_register_bigint: () => {},
  _embind_register_float: () => {},
  _embind_register_std_wstring: () => {},

  // No function is overloaded, and an unbound type already fails the generation of the types.
  $exposePublicSymbol: () => {},
  $replacePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  $throwUnboundTypeError: () => {},

  // Functions need no names, and a type's name only ever words an error that cannot occur.
  $createNamedFunction: (_name, body) => body,
  $getFunctionName: (name) => name,
  $requireRegisteredType: (type) => registeredTypes[type],

  $lengthBytesUTF8: (text) => new TextEncoder().encode(text).length,
  $stringToUTF8: (text, at) => HEAPU8.set(new TextEncoder().encode(text), at),
};

for (const [name, code] of Object.entries(replacements)) {
  addToLibrary({ [name]: code, [`${name}__deps`]: [] });
}

// Embind registers these types in every module. No binding here uses them, so their code is dropped.
addToLibrary({
  _embind_register_bigint: () => {},
  _embind_register_bigint__deps: [],
  _embind_register_float: () => {},
  _embind_register_float__deps: [],
  _embind_register_std_wstring: () => {},
  _embind_register_std_wstring__deps: [],
});

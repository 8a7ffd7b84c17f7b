/** The Python package that runs and traces a solution, for the page and the command to unpack. */

import init from './harness/__init__.py' with { type: 'text' };
import crash from './harness/crash.py' with { type: 'text' };
import fresh from './harness/fresh.py' with { type: 'text' };
import instrument from './harness/instrument.py' with { type: 'text' };
import page from './harness/page.py' with { type: 'text' };
import script from './harness/script.py' with { type: 'text' };
import terminal from './harness/terminal.py' with { type: 'text' };
import tracer from './harness/tracer.py' with { type: 'text' };
import values from './harness/values.py' with { type: 'text' };

const modules = {
  __init__: init,
  crash,
  fresh,
  instrument,
  page,
  script,
  terminal,
  tracer,
  values,
};

export const harnessFiles: [path: string, text: string][] = Object.entries(modules).map(
  ([name, text]) => [`harness/${name}.py`, text],
);

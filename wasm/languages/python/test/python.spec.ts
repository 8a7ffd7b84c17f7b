// One file, so that one browser loads the runtime, which takes longer than most of the tests.
import './agreement.js';
import './tracing.js';

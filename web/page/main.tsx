import { render } from 'preact';
import { loadEngine } from '../../wasm/engine.js';
import { followAddress } from './address.js';
import { App } from './app.js';
import { troubleText } from './notices.js';
import { keepLanguageFromAddress, say } from './preferences.js';

loadEngine().then(
  () => {
    keepLanguageFromAddress();
    followAddress();
    render(<App />, document.body);
  },
  (error) => document.body.append(say(troubleText(error))),
);

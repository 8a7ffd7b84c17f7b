import { render } from 'preact';
import { loadEngine } from '../../wasm/api/engine.js';
import { troubleText } from '../ui/notices.js';
import { keepLanguageFromAddress, say } from '../ui/preferences.js';
import { loadOverflow } from '../ui/storage.js';
import { followAddress } from './address.js';
import { App } from './app.js';

Promise.all([loadEngine(), loadOverflow()]).then(
  () => {
    keepLanguageFromAddress();
    followAddress();
    render(<App />, document.body);
  },
  (error) => document.body.append(say(troubleText(error))),
);

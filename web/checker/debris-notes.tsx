import type { JSX } from 'preact';
import { type Debris, withoutDebris } from '../../wasm/check/debris.js';
import { debrisText } from '../../wasm/check/sentences.js';
import { say, t } from '../ui/preferences.js';
import { check } from './session.js';
import { current, replaceSource } from './solution.js';

/** The cleaned code is a new draft, so the old one is still there. */
function cleanAndCheck(): Promise<void> {
  replaceSource(withoutDebris(current.value.source));
  return check();
}

export function DebrisNotes({ debris }: { debris: Debris[] }): JSX.Element {
  return (
    <>
      {debris.map((found) => (
        <p key={found.kind} class="mistake">
          {say(debrisText(found))}
        </p>
      ))}
      <div class="row">
        <button type="button" class="primary" onClick={cleanAndCheck}>
          {t('Clean it and check again', '정리하고 다시 채점')}
        </button>
      </div>
    </>
  );
}

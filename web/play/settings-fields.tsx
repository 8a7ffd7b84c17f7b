import type { JSX } from 'preact';
import { core } from '../../wasm/api/engine.js';
import { chooseSettings, doc } from '../state/document.js';
import { NumberField } from '../ui/fields.js';
import { t } from '../ui/preferences.js';
import { RulesChoice } from '../ui/rules-choice.js';

export function SettingsFields(): JSX.Element {
  const { rules, endingHeight, turnLimit } = doc.value.entry?.game.settings ?? doc.value.settings;
  return (
    <div class="fields">
      <div class="whole">
        <RulesChoice value={rules} onChange={(rules) => chooseSettings({ rules })} />
      </div>
      <NumberField
        label={t('Stack that ends it', '몇 개 쌓이면 종료')}
        value={endingHeight}
        {...core.limits().endingHeight}
        onChange={(endingHeight) => chooseSettings({ endingHeight })}
      />
      <NumberField
        label={t('Turn limit', '턴 제한')}
        value={turnLimit}
        {...core.limits().turnLimit}
        onChange={(turnLimit) => chooseSettings({ turnLimit })}
      />
    </div>
  );
}

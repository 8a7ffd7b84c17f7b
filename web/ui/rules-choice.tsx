import type { JSX } from 'preact';
import type { Rules } from '../../wasm/api/engine.js';
import { Choice } from './fields.js';
import { t } from './preferences.js';

export function RulesChoice({
  value,
  onChange,
}: {
  value: Rules;
  onChange(rules: Rules): void;
}): JSX.Element {
  return (
    <Choice<Rules>
      label={t('Rules', '규칙')}
      value={value}
      onChange={onChange}
      options={[
        [17837, t('Any piece moves (problem 17837)', '모든 말이 이동 (17837번)')],
        [17780, t('Only the bottom one (problem 17780)', '맨 아래 말만 이동 (17780번)')],
      ]}
    />
  );
}

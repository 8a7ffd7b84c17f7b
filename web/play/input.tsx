import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { core } from '../../wasm/api/engine.js';
import { doc, drafts, edit, editSettings, openGame, restore } from '../state/document.js';
import { DraftsDialog } from '../state/drafts-dialog.js';
import { sampleGroups } from '../state/samples.js';
import { openDialog } from '../ui/dialog.js';
import { NumberField } from '../ui/fields.js';
import { chooseFile } from '../ui/files.js';
import { say, t } from '../ui/preferences.js';
import { RulesChoice } from '../ui/rules-choice.js';
import { GenerateDialog } from './generate-dialog.js';
import { takeFile } from './opening.js';
import { TextBox } from './text-box.js';

/** Past this many, boards are chosen by number. */
const mostListed = 200;

function Picker(): JSX.Element {
  const { entries, entry, index, game } = doc.value;
  const samples = sampleGroups().flatMap((group) => group.samples);
  const sample = useMemo(
    () =>
      !entry
        ? -1
        : samples.findIndex((other) => JSON.stringify(other.game) === JSON.stringify(game)),
    [game, !entry],
  );
  const several = entry && entries.length > 1;

  function pick(value: string): void {
    const [kind, number] = value.split(':');
    const chosen = samples[Number(number)];
    if (kind === 'board') edit({ index: Number(number) });
    else if (chosen) openGame(chosen.game);
  }

  return (
    <select
      aria-label={t('Board', '입력 고르기')}
      value={several ? `board:${index}` : `sample:${sample}`}
      onChange={({ currentTarget }) => pick(currentTarget.value)}
    >
      {!several && sample < 0 && <option value="sample:-1">{t('My board', '내 입력')}</option>}
      {several && (
        <optgroup label={t('In this text', '붙여 넣은 입력')}>
          {entries.map(
            (_, at) =>
              (at < mostListed || at === index) && (
                <option key={at} value={`board:${at}`}>
                  {t(`Board ${at + 1} of ${entries.length}`, `입력 ${at + 1} / ${entries.length}`)}
                </option>
              ),
          )}
        </optgroup>
      )}
      {sampleGroups().map((group) => (
        <optgroup key={group.name.en} label={say(group.name)}>
          {group.samples.map((each) => (
            <option key={each.name.en} value={`sample:${samples.indexOf(each)}`}>
              {say(each.name)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function SettingsFields(): JSX.Element {
  const settings = doc.value.entry?.game.settings ?? doc.value.settings;
  const { rules, endingHeight, turnLimit } = settings;
  return (
    <details>
      <summary>
        {t(
          `Rules ${rules} · height ${endingHeight} · ${turnLimit} turns`,
          `규칙 ${rules} · 높이 ${endingHeight} · ${turnLimit}턴`,
        )}
      </summary>
      <div class="fields">
        <div class="whole">
          <RulesChoice value={rules} onChange={(rules) => editSettings({ ...settings, rules })} />
        </div>
        <NumberField
          label={t('Ending height', '종료 높이')}
          value={endingHeight}
          {...core.limits().endingHeight}
          onChange={(endingHeight) => editSettings({ ...settings, endingHeight })}
        />
        <NumberField
          label={t('Turn limit', '턴 제한')}
          value={turnLimit}
          {...core.limits().turnLimit}
          onChange={(turnLimit) => editSettings({ ...settings, turnLimit })}
        />
      </div>
    </details>
  );
}

const BoardDrafts = (): JSX.Element => (
  <DraftsDialog
    drafts={drafts}
    textOf={({ text }) => text}
    onOpen={(draft) => restore(draft.content, draft)}
  />
);

export function Input(): JSX.Element {
  const { entries, entry, index } = doc.value;
  return (
    <section class="card input" aria-labelledby="input-title">
      <div class="heading">
        <h2 id="input-title">{t('Input', '입력')}</h2>
        <Picker />
      </div>
      {entry && entries.length > mostListed && (
        <NumberField
          label={t('Board number', '입력 번호')}
          value={index + 1}
          least={1}
          most={entries.length}
          onChange={(number) => edit({ index: number - 1 })}
        />
      )}
      <TextBox />
      <div class="row spread">
        <button type="button" onClick={() => chooseFile().then(takeFile)}>
          {t('Open…', '파일…')}
        </button>
        <button type="button" onClick={() => openDialog(GenerateDialog)}>
          {t('Generate…', '생성…')}
        </button>
        <button type="button" onClick={() => openDialog(BoardDrafts)}>
          {t('Drafts…', '저장 목록…')}
        </button>
      </div>
      <SettingsFields />
    </section>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { decode, withOptions } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { counted } from '../../wasm/messages/text.js';
import { type Scene, sceneOf } from '../board/draw.js';
import { doc, drafts, edit, openGame, restore, type Stored } from '../state/document.js';
import { DraftsDialog } from '../state/drafts-dialog.js';
import { sampleGroups } from '../state/samples.js';
import { openDialog } from '../ui/dialog.js';
import { NumberField } from '../ui/fields.js';
import { chooseFile } from '../ui/files.js';
import { say, t } from '../ui/preferences.js';
import { openBlankBoard } from './edit-panel.js';
import { GenerateDialog } from './generate-dialog.js';
import { replaceText, takeFile } from './opening.js';
import { selectText, TextBox } from './text-box.js';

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
    else if (kind === 'blank') openBlankBoard();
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
      <option value="blank">{t('A blank board', '빈 체스판')}</option>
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

function pictureOf({ code }: Stored): { scene: Scene; title: string } {
  const { game } = decode(code);
  const { size, pieces } = game.board;
  return {
    scene: sceneOf(new Timeline(withOptions(game, { turnLimit: 1 })), 0),
    title: `${size}×${size} · ${t(counted(pieces.length, 'piece'), `말 ${pieces.length}개`)}`,
  };
}

const BoardDrafts = (): JSX.Element => (
  <DraftsDialog
    drafts={drafts}
    textOf={({ text }) => text}
    pictureOf={pictureOf}
    onOpen={(draft) => restore(draft.content, draft)}
  />
);

function clear(): void {
  replaceText('');
  selectText();
}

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
        <button type="button" onClick={clear}>
          {t('Clear', '지우기')}
        </button>
        <button type="button" onClick={() => chooseFile().then(takeFile)}>
          {t('Open…', '파일 열기…')}
        </button>
        <button type="button" onClick={() => openDialog(GenerateDialog)}>
          {t('Generate…', '생성…')}
        </button>
        <button type="button" onClick={() => openDialog(BoardDrafts)}>
          {t('Drafts…', '저장 목록…')}
        </button>
      </div>
    </section>
  );
}

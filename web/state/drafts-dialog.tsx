import type { JSX } from 'preact';
import type { Scene } from '../board/draw.js';
import { closeDialog, Dialog } from '../ui/dialog.js';
import { language, t } from '../ui/preferences.js';
import { SceneCanvas } from '../ui/scene-canvas.js';
import { unsaved } from '../ui/storage.js';
import type { Draft, Drafts } from './drafts.js';

interface Props<Content> {
  drafts: Drafts<Content>;
  textOf(content: Content): string;
  /** For a draft that is a board. */
  pictureOf?(content: Content): { scene: Scene; title: string };
  onOpen(draft: Draft<Content>): void;
}

/** For each text, the first of its lines that the fewest other texts have. */
function tellingLines(texts: string[]): string[] {
  const linesOfEach = texts.map((text) => [
    ...new Set(text.split('\n').flatMap((line) => line.trim() || [])),
  ]);
  const counts = new Map<string, number>();
  const countOf = (line: string): number => counts.get(line) ?? 0;
  for (const line of linesOfEach.flat()) counts.set(line, countOf(line) + 1);
  return linesOfEach.map(
    (lines) => lines.sort((one, other) => countOf(one) - countOf(other))[0]?.slice(0, 120) ?? '',
  );
}

export function DraftsDialog<Content>({
  drafts,
  textOf,
  pictureOf,
  onOpen,
}: Props<Content>): JSX.Element {
  const list = drafts.list();
  const lines = tellingLines(list.map(({ content }) => textOf(content)));
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' });

  function row(draft: Draft<Content>, index: number): JSX.Element {
    const picture = pictureOf?.(draft.content);
    const length = textOf(draft.content).trim().split('\n').length;
    return (
      <li key={draft.key}>
        <button
          type="button"
          class="draft"
          onClick={() => {
            onOpen(draft);
            closeDialog();
          }}
        >
          {picture && <SceneCanvas scene={picture.scene} />}
          <span>
            <b>{picture?.title ?? t(length === 1 ? '1 line' : `${length} lines`, `${length}줄`)}</b>
            <code>{lines[index]}</code>
            <span class="remark">{when.format(draft.time)}</span>
          </span>
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() =>
            confirm(t('Delete this draft?', '이 항목을 지울까요?')) && drafts.remove(draft.key)
          }
        >
          {t('Delete', '삭제')}
        </button>
      </li>
    );
  }

  return (
    <Dialog title={t('Drafts', '임시 저장 목록')}>
      <p class="remark">
        {unsaved.value
          ? t('The newest are only in this tab.', '최근 항목은 이 탭에만 남아 있습니다.')
          : t(
              'Whatever you edit is saved in this browser.',
              '편집한 내용은 이 브라우저에 자동으로 저장됩니다.',
            )}
      </p>
      {list.length === 0 && <p>{t('There are none yet.', '아직 저장된 내용이 없습니다.')}</p>}
      <ul class="drafts">{list.map(row)}</ul>
    </Dialog>
  );
}

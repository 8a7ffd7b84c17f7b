import type { JSX } from 'preact';
import { closeDialog, Dialog } from '../ui/dialog.js';
import { language, t } from '../ui/preferences.js';
import type { Draft, Drafts } from './drafts.js';

interface Props<Content> {
  drafts: Drafts<Content>;
  textOf(content: Content): string;
  onOpen(draft: Draft<Content>): void;
}

export function DraftsDialog<Content>({ drafts, textOf, onOpen }: Props<Content>): JSX.Element {
  const list = drafts.list();
  return (
    <Dialog title={t('Drafts', '임시 저장 목록')}>
      <p class="remark">
        {t(
          'Whatever you edit is saved in this browser.',
          '편집한 내용은 이 브라우저에 자동으로 저장됩니다.',
        )}
      </p>
      {list.length === 0 && <p>{t('There are none yet.', '아직 저장된 내용이 없습니다.')}</p>}
      <ul class="drafts">
        {list.map((draft) => (
          <li key={draft.key}>
            <button
              type="button"
              class="draft"
              onClick={() => {
                onOpen(draft);
                closeDialog();
              }}
            >
              {new Date(draft.time).toLocaleString(language.value)}
              <code>{textOf(draft.content).slice(0, 120)}</code>
            </button>
            <button
              type="button"
              onClick={() =>
                confirm(t('Delete this draft?', '이 항목을 지울까요?')) && drafts.remove(draft.key)
              }
            >
              {t('Delete', '삭제')}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

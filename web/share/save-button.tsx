import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { decode, roundCodeIn } from '../../wasm/api/engine.js';
import type { Figure } from '../../wasm/publish/figure.js';
import type { Player } from '../../wasm/publish/html.js';
import { gamePage, type LoadPlayer, practicePage } from '../../wasm/publish/pages.js';
import { CopyButton } from '../ui/copy.js';
import { saveFile } from '../ui/files.js';
import { loadPart } from '../ui/lazy.js';
import { language, t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { publicSite } from './site-field.js';

export const loadPlayer: LoadPlayer = (name) => loadPart<Player>(`inline/${name}`);

export const pageFile = 'newgame2.html';

interface Props {
  /** By default it saves a page. */
  label?: string;
  file?: string;
  primary?: boolean;
  text(): Promise<string>;
}

/** For a `.row`. A page cannot tell whether a download was blocked, so it then offers the text too. */
export function SaveButton({ label, file = pageFile, primary, text }: Props): JSX.Element {
  const task = useTask();
  const made = useSignal('');
  async function save(): Promise<void> {
    made.value = await text();
    saveFile(file, new Blob([made.value], { type: 'application/octet-stream' }));
  }
  return (
    <>
      <button type="button" class={primary ? 'primary' : ''} onClick={() => task.run(save)}>
        {label ?? t('Save as HTML', 'HTML로 저장')}
      </button>
      {(task.trouble || made.value) && (
        <div class="row afterword">
          <Alert text={task.trouble} />
          {made.value && (
            <>
              <span class="remark">
                {t(`No download of ${file}?`, `${file} 파일이 내려받아지지 않았나요?`)}
              </span>
              <CopyButton label={t('Copy its text', '파일 내용 복사')} text={() => made.value} />
            </>
          )}
        </div>
      )}
    </>
  );
}

export function SaveFigureButton({ figure }: { figure: Figure }): JSX.Element {
  return <SaveButton text={() => gamePage(figure, language.value, loadPlayer)} />;
}

/** Saves what a link would open. */
export function SaveLinkButton({
  code,
  primary,
}: {
  code: string;
  primary?: boolean;
}): JSX.Element {
  const link = roundCodeIn(code) ? undefined : decode(code);
  const page = (): Promise<string> =>
    link?.goal === 0
      ? gamePage(link, language.value, loadPlayer)
      : practicePage(code, language.value, loadPlayer, publicSite.value);
  return <SaveButton primary={primary} text={page} />;
}

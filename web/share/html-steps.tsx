import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { elementMarkup, type Figure } from '../../wasm/publish/figure.js';
import { Toggle } from '../ui/fields.js';
import { t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { loadPlayer, SaveFigureButton } from './save-button.js';
import { SnippetBox } from './snippet-box.js';
import { inlineScriptSnippet, scriptSnippet } from './snippets.js';

/** For a host that takes scripts. Without a published `site`, the snippet holds the script itself. */
export function HtmlSteps({ site, figure }: { site?: URL; figure: Figure }): JSX.Element {
  const inline = useSignal('');
  const again = useSignal(false);
  const task = useTask();
  const load = (): Promise<void> =>
    task.run(async () => {
      inline.value = inlineScriptSnippet((await loadPlayer('embed')).script);
    });
  useEffect(() => {
    if (!site) load();
  }, [!site]);
  const script = site ? scriptSnippet(site) : inline.value;
  const element = elementMarkup(figure);
  return (
    <>
      <p>
        {t('Paste this in your editor’s HTML mode.', '글쓰기의 HTML 모드에 붙여 넣으세요.')}{' '}
        {!site &&
          !again.value &&
          t(
            'The player is inside it, so there is nothing to host.',
            '재생기가 코드에 들어 있어서 따로 올릴 것이 없습니다.',
          )}
      </p>
      {script ? (
        <SnippetBox primary text={again.value ? element : `${script}\n${element}`}>
          <SaveFigureButton figure={figure} />
          <Toggle
            label={t('No script (a post needs it once)', '스크립트 빼기 (글마다 한 번이면 됨)')}
            value={again.value}
            onChange={(value) => {
              again.value = value;
            }}
          />
        </SnippetBox>
      ) : task.trouble ? (
        <>
          <Alert text={task.trouble} />
          <button type="button" onClick={load}>
            {t('Try again', '다시 시도')}
          </button>
        </>
      ) : (
        <progress aria-label={t('Loading', '불러오는 중')} />
      )}
    </>
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Toggle } from '../ui/fields.js';
import { t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { loadPlayer, SaveButton } from './save-button.js';
import { SnippetBox } from './snippet-box.js';
import { inlineScriptSnippet, scriptSnippet } from './snippets.js';

interface Props {
  site?: URL;
  player: 'embed' | 'run';
  /** The figure's markup. While it is empty, there is nothing to copy. */
  element: string;
  /** Further buttons. */
  children: ComponentChildren;
}

export const SaveScriptButton = ({ player }: Pick<Props, 'player'>): JSX.Element => (
  <SaveButton
    label={t(`Save ${player}.js`, `${player}.js 저장`)}
    file={`${player}.js`}
    text={async () => (await loadPlayer(player)).script}
  />
);

/** For a host that takes scripts. Without a published `site`, the snippet holds the script itself. */
export function HtmlSteps({ site, player, element, children }: Props): JSX.Element {
  const inline = useSignal('');
  const again = useSignal(false);
  const task = useTask();
  const load = (): Promise<void> =>
    task.run(async () => {
      inline.value = inlineScriptSnippet((await loadPlayer(player)).script);
    });
  useEffect(() => {
    if (!site) load();
  }, [!site]);
  const script = site ? scriptSnippet(site, `${player}.js`) : inline.value;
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
        <SnippetBox primary text={again.value || !element ? element : `${script}\n${element}`}>
          {children}
          <Toggle
            label={t('No script (a post needs it once)', '스크립트 빼기 (글마다 한 번이면 됨)')}
            value={again.value}
            onChange={(value) => {
              again.value = value;
            }}
          />
          {again.value && <SaveScriptButton player={player} />}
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

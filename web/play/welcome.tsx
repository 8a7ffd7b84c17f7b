/** What the page is for, and the two things that people come to do. */

import type { JSX } from 'preact';
import { both } from '../../wasm/messages/text.js';
import { doc } from '../state/document.js';
import { navigate } from '../state/route.js';
import { notify } from '../ui/notices.js';
import { t } from '../ui/preferences.js';
import { takePaste } from './opening.js';
import { selectText } from './text-box.js';

export function Premise(): JSX.Element {
  const { endingHeight } = doc.value.game.settings;
  return (
    <div class="premise">
      <p class="remark">
        {t('Baekjoon 17837, move by move', '백준 17837번을 한 칸씩 따라가 보기')}
      </p>
      <h2>
        {t('Pieces move in turn; ', '말이 차례로 움직이다 ')}
        <b>{t(`a stack of ${endingHeight}`, `${endingHeight}개가 쌓이면`)}</b>
        {t(' ends the game.', ' 끝납니다.')}
      </h2>
    </div>
  );
}

async function pasteBoard(): Promise<void> {
  // The clipboard may be barred, or missing altogether on a site without HTTPS.
  const text = await navigator.clipboard?.readText().catch(() => '');
  if (text && takePaste(text)) {
    document.querySelector('.answer')?.scrollIntoView({ block: 'nearest' });
    return;
  }
  selectText();
  notify(
    both(
      'Copy a board, written as the problem’s input, and paste it into the box.',
      '문제의 입력 형식으로 된 내용을 복사해 입력 칸에 붙여 넣으세요.',
    ),
  );
}

export function Invitations(): JSX.Element {
  return (
    <div class="invitations">
      <button type="button" onClick={pasteBoard}>
        {t('Paste my board', '내 입력 붙여넣기')}
      </button>
      <button type="button" class="primary" onClick={() => navigate({ view: 'check' })}>
        {t('Why is my solution wrong?', '내 코드는 왜 틀렸을까?')}
      </button>
    </div>
  );
}

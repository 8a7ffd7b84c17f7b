import type { ComponentChildren, JSX } from 'preact';
import { PlayView } from '../play/play-view.js';
import { MakePuzzleDialog } from '../practice/make-dialog.js';
import { LinkButton } from '../share/link-button.js';
import { ShareDialog } from '../share/share-dialog.js';
import { navigate, route } from '../state/route.js';
import { OpenDialog, openDialog } from '../ui/dialog.js';
import { Notices } from '../ui/notices.js';
import { language, switchLanguage, switchTheme, t, theme } from '../ui/preferences.js';
import { unsaved } from '../ui/storage.js';
import { currentCode } from './address.js';
import { Later } from './later.js';

function Tab({
  view,
  label,
  children,
}: {
  view: 'play' | 'check' | 'puzzles';
  /** In full, where a narrow screen shows less. */
  label?: string;
  children: ComponentChildren;
}): JSX.Element {
  const open = route.value.view === 'compare' ? 'check' : route.value.view;
  return (
    <button
      type="button"
      aria-label={label}
      aria-current={open === view && 'page'}
      onClick={() => route.value.view !== view && navigate({ view })}
    >
      {children}
    </button>
  );
}

function Header(): JSX.Element {
  return (
    <header class="top">
      <h1>{t('New Game 2', '새로운 게임 2')}</h1>
      <nav aria-label={t('Sections', '메뉴')}>
        <Tab view="play">{t('Play', '시뮬레이터')}</Tab>
        <Tab view="check" label={t('Check my solution', '내 풀이 채점')}>
          <span class="roomy">{t('', '내 풀이 ')}</span>
          {t('Check', '채점')}
          <span class="roomy">{t(' my solution', '')}</span>
        </Tab>
        <Tab view="puzzles">{t('Practice', '연습')}</Tab>
        <a href={t('learn.html', 'learn.ko.html')} target={unsaved.value ? '_blank' : undefined}>
          {t('Learn', '배우기')}
        </a>
      </nav>
      <div class="row preferences">
        <button
          type="button"
          class="quiet"
          lang={language.value === 'en' ? 'ko' : 'en'}
          onClick={switchLanguage}
        >
          {t('한국어', 'English')}
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={t('Dark theme', '어두운 테마')}
          aria-pressed={theme.value === 'dark'}
          onClick={switchTheme}
        >
          ◐
        </button>
      </div>
      <div class="row sharing">
        {route.value.view === 'play' && (
          <>
            <button type="button" onClick={() => openDialog(() => <ShareDialog host="html" />)}>
              {t('Embed', '퍼가기')}
            </button>
            <button type="button" onClick={() => openDialog(() => <ShareDialog host="markdown" />)}>
              GIF
            </button>
          </>
        )}
        {route.value.view !== 'check' && <LinkButton code={currentCode} />}
      </div>
    </header>
  );
}

function UnsavedWarning(): JSX.Element | null {
  return unsaved.value ? (
    <p class="alert unsaved" role="alert">
      {t(
        'This browser is not saving drafts: its storage is blocked or full. They survive a reload, but copy what you need before you close this tab.',
        '브라우저 저장 공간이 막혀 있거나 가득 차서 임시 저장을 하지 못합니다. 새로고침해도 남아 있지만, 탭을 닫기 전에는 필요한 내용을 복사해 두세요.',
      )}
    </p>
  ) : null;
}

export function App(): JSX.Element {
  const now = route.value;
  document.title = t(
    'New Game 2: a playground for Baekjoon 17837',
    '새로운 게임 2: 백준 17837 시뮬레이터와 반례 찾기',
  );
  return (
    <>
      <Header />
      <UnsavedWarning />
      {now.view === 'play' && <PlayView onMakePuzzle={() => openDialog(MakePuzzleDialog)} />}
      {now.view === 'check' && <Later draw={({ CheckView }) => <CheckView />} />}
      {now.view === 'puzzles' && (
        <Later draw={({ PracticeView }) => <PracticeView link={now.link} round={now.round} />} />
      )}
      {now.view === 'compare' && (
        <Later draw={({ CompareView }) => <CompareView link={now.link} />} />
      )}
      <OpenDialog />
      <Notices />
    </>
  );
}

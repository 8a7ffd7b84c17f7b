/** frame.html: one figure that fills its frame. A puzzle or round that was saved as HTML runs this too. */

import { type JSX, render } from 'preact';
import { decode, encode, loadEngine, roundCodeIn } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { isLocal, pageUrl, readSite } from '../../wasm/publish/site.js';
import type { Surroundings } from '../practice/exercise.js';
import { PuzzlePlayer } from '../practice/puzzle-player.js';
import { RoundPlayer } from '../practice/round-player.js';
import { openGame, saving } from '../state/document.js';
import { OpenDialog } from '../ui/dialog.js';
import { adoptPart, site } from '../ui/lazy.js';
import { Notices, troubleText } from '../ui/notices.js';
import { t } from '../ui/preferences.js';
import { Alert } from '../ui/task.js';
import { Figure, PlaygroundLink } from './figure.js';

// A saved page has its link in its markup, and the search's script just before this one.
const saved = document.getElementById('saved')?.dataset;
if (saved) adoptPart('search');
const playground = saved ? readSite(saved.site ?? '') : site;

function surroundings(code: string): Surroundings {
  if (!playground) return {};
  const href = pageUrl(playground, code);
  return {
    site: isLocal(playground) ? undefined : playground,
    tool: <PlaygroundLink href={href} />,
  };
}

function contentOf(code: string): JSX.Element {
  const round = roundCodeIn(code);
  if (round) return <RoundPlayer code={round} {...surroundings(round)} />;
  const link = decode(code);
  if (link.goal > 0)
    return <PuzzlePlayer link={link} {...surroundings(encode(link.game, 0, link.goal))} />;
  saving.on = false;
  openGame({ ...link.game, mistakes: [] }, link.move);
  return <Figure original={new Timeline(link.game)} />;
}

addEventListener('hashchange', () => location.reload());

loadEngine()
  .then(() => contentOf(saved?.code ?? location.hash.slice(1)))
  .catch((error) => <Alert text={troubleText(error)} />)
  .then((content) =>
    render(
      <main class="frame">
        <h1 class="spoken">{t('New Game 2', '새로운 게임 2')}</h1>
        {content}
        <OpenDialog />
        <Notices />
      </main>,
      document.getElementById('saved') ?? document.body,
    ),
  );

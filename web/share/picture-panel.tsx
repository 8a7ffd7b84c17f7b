import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Timeline } from '../../wasm/api/timeline.js';
import { palettes } from '../board/palette.js';
import { saveFile } from '../ui/files.js';
import { language, t, theme } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import type { Figure } from './figure.js';
import { type Look, makeGif, makePng } from './picture.js';

interface Props {
  timeline: Timeline;
  figure: Figure;
  onSaved(file: string): void;
}

export function PicturePanel({ timeline, figure, onSaved }: Props): JSX.Element {
  const task = useTask();
  const progress = useSignal(0);
  const made = useSignal<{ url: string; bytes: number } | undefined>(undefined);
  const making = useRef(new AbortController());
  useEffect(() => () => making.current.abort(), []);
  const url = made.value?.url ?? '';
  useEffect(() => () => URL.revokeObjectURL(url), [url]);

  const look: Look = {
    palette: palettes[figure.theme === 'auto' ? theme.value : figure.theme],
    language: figure.lang === 'auto' ? language.value : figure.lang,
    captions: figure.captions,
  };

  function save(file: string, picture: Blob): void {
    made.value = { url: URL.createObjectURL(picture), bytes: picture.size };
    saveFile(file, picture);
    onSaved(file);
  }

  async function saveGif(): Promise<void> {
    making.current = new AbortController();
    progress.value = 0;
    const gif = await makeGif(
      timeline,
      figure.from ?? 0,
      figure.to ?? timeline.length,
      look,
      making.current.signal,
      (share) => {
        progress.value = share;
      },
    );
    save('newgame2.gif', gif);
  }

  return (
    <>
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => (task.busy ? making.current.abort() : task.run(saveGif))}
        >
          {task.busy ? t('Cancel', '취소') : t('Save GIF', 'GIF 저장')}
        </button>
        {task.busy ? (
          <progress aria-label="GIF" value={progress.value} />
        ) : (
          <button
            type="button"
            onClick={() =>
              task.run(async () => save('newgame2.png', await makePng(timeline, figure.move, look)))
            }
          >
            {t(`Save PNG of move ${figure.move}`, `${figure.move}번째 이동을 PNG로 저장`)}
          </button>
        )}
      </div>
      <Alert text={task.trouble} />
      {made.value && (
        // Some frames block downloads, but a picture on the page can still be saved or dragged.
        <p class="row remark made">
          <img src={url} alt={t('The saved picture', '저장한 그림')} />
          {t(
            `Saved, ${Math.ceil(made.value.bytes / 1000)} KB. You can also drag it into your post.`,
            `저장했습니다 (${Math.ceil(made.value.bytes / 1000)} KB). 글에 바로 끌어다 놓아도 됩니다.`,
          )}
        </p>
      )}
    </>
  );
}

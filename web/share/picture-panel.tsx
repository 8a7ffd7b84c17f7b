import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { saveFile } from '../ui/files.js';
import { t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { type Film, makeGif, makePng } from './picture.js';

export const gifFile = 'newgame2.gif';
const pngFile = 'newgame2.png';

interface Props {
  /** For the GIF. */
  film(): Film;
  /** For the PNG, which is of this `move`. */
  still(): Film;
  move: number;
  onMade?(file: string): void;
}

export function PicturePanel({ film, still, move, onMade }: Props): JSX.Element {
  const task = useTask();
  const progress = useSignal(0);
  const made = useSignal<{ url: string; file: string; kilobytes: number } | undefined>(undefined);
  const making = useRef(new AbortController());
  useEffect(() => () => making.current.abort(), []);
  const url = made.value?.url ?? '';
  useEffect(() => () => URL.revokeObjectURL(url), [url]);

  function save(file: string, picture: Blob): void {
    const kilobytes = Math.ceil(picture.size / 1000);
    made.value = { url: URL.createObjectURL(picture), file, kilobytes };
    saveFile(file, picture);
    onMade?.(file);
  }

  async function saveGif(): Promise<void> {
    making.current = new AbortController();
    progress.value = 0;
    const gif = await makeGif(film(), making.current.signal, (share) => {
      progress.value = share;
    });
    save(gifFile, gif);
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
            onClick={() => task.run(async () => save(pngFile, await makePng(still())))}
          >
            {t(`Save PNG of move ${move}`, `${move}번째 이동을 PNG로 저장`)}
          </button>
        )}
      </div>
      <Alert text={task.trouble} />
      {made.value && (
        // Frames and chat apps' browsers block downloads, and a page cannot tell.
        <div class="made" role="status">
          <img src={url} alt={made.value.file} />
          <p class="remark">
            <b>{`${made.value.file}, ${made.value.kilobytes} KB`}</b>
            {t(
              'If no download started, press and hold the picture, or right-click it, to save it.',
              '내려받기가 시작되지 않았다면 그림을 길게 누르거나 마우스 오른쪽 버튼으로 눌러 저장하세요.',
            )}
          </p>
        </div>
      )}
    </>
  );
}

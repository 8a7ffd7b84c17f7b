import type { ComponentChildren, JSX } from 'preact';
import { CopyButton } from '../ui/copy.js';
import { t } from '../ui/preferences.js';

/** `children` are further buttons. */
export function SnippetBox(props: {
  text: string;
  primary?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { text, primary, children } = props;
  return (
    <>
      <textarea
        readOnly
        rows={3}
        // Wrapping the whole script would bury the figure's own line.
        wrap={text.length > 5000 ? 'off' : 'soft'}
        aria-label={t('Snippet', '붙여 넣을 코드')}
        value={text}
      />
      <div class="row">
        <CopyButton key={text} primary={primary} label={t('Copy', '복사')} text={() => text} />
        {children}
      </div>
    </>
  );
}

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CodeView, CodeProps } from './code-view.ts';

/** An editor of Lua. It is as tall as its parent lets it be. CodeMirror is fetched when the first one is shown. */
export function CodeEditor(props: CodeProps) {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view, setView] = useState<CodeView | 'missing'>();
  const [isEnlarged, setEnlarged] = useState(false);

  useEffect(() => {
    let opened: CodeView | undefined;
    import('./code-view.ts').then(
      ({ CodeView }) => host.current && setView((opened = new CodeView(host.current, latest.current))),
      () => setView('missing'),
    );
    return () => opened?.close();
  }, []);
  // Before the next key is pressed, or that key would be undone by an older value.
  useLayoutEffect(() => {
    if (view !== 'missing') view?.show(props);
  });

  return (
    <div class={`code-editor ${isEnlarged ? 'enlarged' : ''}`}>
      <div class="code" ref={host} />
      <footer>
        <small>
          {view === 'missing'
            ? 'The code editor could not be fetched. Reload the page.'
            : 'Ctrl+Space completes. F8 goes to the next problem. Esc, then Tab, leaves.'}
        </small>
        <button type="button" onClick={() => setEnlarged(!isEnlarged)}>
          {isEnlarged ? 'Shrink' : 'Enlarge'}
        </button>
      </footer>
    </div>
  );
}

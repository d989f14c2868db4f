const EXAMPLES = [
  ['look', 'See where you are'],
  ['north', 'Walk, or click the map'],
  ['get torch', 'Pick something up'],
  ['say hello', 'Talk to those nearby'],
  ['help', 'Learn the rest'],
];

/** What a newcomer sees beside the login. */
export function Guide() {
  return (
    <aside class="guide">
      <img src="keep.svg" alt="" />
      <div>
        <h2>A world made of words</h2>
        <p>
          You read what happens, and type or click what you do, along with other players. New here? Make up a
          name to begin.
        </p>
        <dl>
          {EXAMPLES.map(([command, meaning]) => (
            <>
              <dt>
                <kbd>{command}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </>
          ))}
        </dl>
        <p class="keys">
          <kbd>↑</kbd> brings back a line, and <kbd>Tab</kbd> finishes a word.
        </p>
      </div>
    </aside>
  );
}

const DOUBLE_CLICK = { ms: 500, px: 12 };

/**
 * A click on a link moves the text or opens a menu, so the second half of a double click would land on something else.
 * Browsers do not agree on counting it as a second click then, so it is known by its time and place.
 */
export function dropSecondClicks(): void {
  let first: MouseEvent | undefined;
  function onClick(event: MouseEvent): void {
    const { target, detail, timeStamp, clientX, clientY } = event;
    const isByKeyboard = detail === 0;
    if (isByKeyboard) return;
    const isSecond =
      first &&
      timeStamp - first.timeStamp < DOUBLE_CLICK.ms &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_CLICK.px;
    if (isSecond) event.stopImmediatePropagation();
    else
      first =
        target instanceof Element && target.closest('.link, [aria-haspopup=dialog]') ? event : undefined;
  }
  addEventListener('click', onClick, { capture: true });
}

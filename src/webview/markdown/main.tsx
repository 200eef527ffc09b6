// This is no page of ours: it runs in VS Code's Markdown preview, whose boards the host has drawn.
import './preview.css';

/** Only the context menu leads from the preview to a command, so Play opens that under itself. */
document.addEventListener('click', ({ target }) => {
  const button = target instanceof Element && target.closest('.gridwise-play');
  if (!button) return;
  const { left, bottom } = button.getBoundingClientRect();
  button.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, clientX: left, clientY: bottom }));
});

/** In pixels. A smaller picture could not be made out. */
const LEAST_ROOM = 190;

/** Gives the picture within `box` whatever the rest of the box leaves of this height. */
export function fitPicture(box: HTMLElement, height: number): void {
  const picture = box.querySelector<HTMLElement>('.frame-picture');
  if (!picture) return;
  const room = height - (box.offsetHeight - picture.offsetHeight);
  box.style.setProperty('--fitted-room', `${Math.max(LEAST_ROOM, Math.floor(room))}px`);
}

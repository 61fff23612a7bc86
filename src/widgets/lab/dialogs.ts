// Fetched in one piece, when the first of them is opened.
export { OpenDialog } from './open/OpenDialog.tsx';
export { readFile } from './open/read-file.ts';
export { ShareDialog } from './share/ShareDialog.tsx';

// What a figure's buttons open. It is fetched in one piece, when the first of them is pressed.
export { openBinOf } from './figure-bin.tsx';
export { LinkDialog } from './LinkDialog.tsx';
export { MoreActions } from './MoreActions.tsx';
export { present } from './present.tsx';

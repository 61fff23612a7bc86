// Fetched in one piece, on first use.
export {
  checkRemark,
  HINT_TIERS,
  hintRemark,
} from '../../../lib/narration/story/play/play-frames.ts';
export { lastSolvingStep, solvingFrame } from '../../../lib/narration/story/play/solving-frame.ts';
export { solvingSlots } from './solving-slots.tsx';

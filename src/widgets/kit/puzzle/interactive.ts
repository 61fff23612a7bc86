// All that a board needs only once the reader acts. `boundary.ts` fetches it in one piece.
export { scriptOf } from '../../../lib/narration/story/propagation/wave-story.ts';
export { Editor } from '../tweak/Editor.tsx';
export { MendGhosts } from '../tweak/MendGhosts.tsx';
export { Reason } from '../tweak/Reason.tsx';
export { Remedy } from '../tweak/Remedy.tsx';
export { WaveLayer } from '../wave/WaveLayer.tsx';
export { WaveWords } from '../wave/WaveWords.tsx';
export { WhyBoard } from '../why/WhyBoard.tsx';
export { WhyWords } from '../why/WhyWords.tsx';

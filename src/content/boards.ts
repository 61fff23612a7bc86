import { gradedBoards, type GradedBoard } from '../widgets/chapters/designing/boards.ts';
import * as shelf from './puzzles.ts';

export const BOARDS: readonly GradedBoard[] = gradedBoards(shelf);

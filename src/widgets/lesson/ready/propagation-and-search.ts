import { shown, type Plan } from './plan.ts';

export const PLAN: Plan = {
  title: 'Propagation and search',
  audience: 'For a first course in algorithms or AI.',
  goals:
    'Describe a fixpoint, and argue that order doesn’t change it. Tell a sound rule from a complete one. Explain why finding a solution is not proving it unique.',
  wrongIdeas: [
    {
      idea: 'It stalled, so there are several solutions.',
      reply: 'Stalling says only that the rule is too weak.',
    },
    {
      idea: 'Every candidate that is left is part of some solution.',
      reply: 'At best it is part of some filling of each of its runs, which is much less.',
    },
    {
      idea: 'The union rule is arc consistency.',
      reply: 'It ignores the other cells’ candidates. The exact rule is.',
    },
  ],
  moments: [
    {
      title: 'Strike what can’t be',
      text: 'Each run adds up to its clue, with no digit repeated.',
      question: 'Which strikes are safe, and how do you know?',
      figure: shown('propagation/candidates', 1),
      minutes: 5,
      lead: 'Strike digits as the room calls them out. Or press six times: each press clears one cell of the digits that its two clues can’t use.',
      answer:
        'A strike is safe if no solution uses that digit there. A rule that makes only safe strikes is sound. The clues alone take 531,441 grids down to 112.',
      expect: 'Striking a digit because it looks unlikely. Ask for the clue that forbids it.',
    },
    {
      title: 'The order of revisions',
      text: 'To revise a run, strike placed digits, and digits in no set that it can use.',
      question: 'Vote first. Then convince a neighbour.',
      figure: shown('propagation/order-question', 1),
      minutes: 3,
      lead: 'Name this the union rule. Count hands before and after the discussion. Press once for the answer.',
      answer: 'Neither. They end with the same candidates.',
      expect: '“The clever one.” That mixes up how soon they stop with where they stop.',
    },
    {
      title: 'Any two routes',
      question: 'Can you prove your last answer, whichever routes they take?',
      figure: shown('propagation/any-order', 1),
      minutes: 7,
      lead: 'The clicker takes one route, in ten revisions. Then click New route, and let a student choose another.',
      answer:
        'Every route ends, since candidates only go down. Take the first strike on route A of a digit that route B keeps to its end. B ends with no more candidates than A had just then, so B could make that strike too, and had not finished.',
      expect:
        '“We tried two and they agreed.” Ask which property a proof needs: having fewer candidates never prevents a strike.',
    },
    {
      title: 'The queue',
      question: 'Which runs need waking, and why no others?',
      figure: shown('propagation/queue', 1),
      minutes: 7,
      lead: 'Go slowly through the first five of its 17 revisions, asking who will join the queue. Then press on quickly. If there is time, take a new clue from the room.',
      answer:
        'Only runs through a cell that has changed. Any other would see just what it saw before. A run that places a digit wakes itself too, to strike that digit.',
      expect:
        '“One pass over the runs is enough.” After the first five revisions, the queue is not empty.',
    },
    {
      title: 'Sound, but not complete',
      question: 'The union rule has stalled. What has it failed to notice?',
      figure: shown('propagation/strengths', 2),
      asksFirst: true,
      minutes: 6,
      lead: 'Point to the ringed 2, and press for the reason. Press for D, which only the exact rule finishes, and again for E, which stalls all three. Ask whether E is broken.',
      answer:
        'The 2 needs 2 + 8 + 9, and no cell can take the 8. Nor is E broken: it has one solution. The exact rule learns all that one run can tell, but some facts take several runs together.',
      expect: '“Two candidates are left, so there are two solutions.”',
    },
    {
      title: 'What the exact rule sees',
      question: 'No digit is placed. Why is it still safe to strike the 2 from D?',
      figure: shown('exact-rule/crowd', 1),
      asksFirst: true,
      minutes: 4,
      lead: 'Each line joins a cell to one of its candidates. Have someone put the reason in their own words, and press to compare. Two more presses show a crowd of three, then of four.',
      answer:
        'A and C have only 1 and 2 between them, so they need both, whichever way round they go.',
      expect: '“We can’t strike it until the 2 is placed.” That is the union rule’s blind spot.',
    },
    {
      title: 'Guess',
      question: 'What do we learn from a guess that fails?',
      figure: shown('search/guess', 2),
      minutes: 5,
      lead: 'This is puzzle E. Press to guess 1 in the top left cell, and again to back up. Two more presses make a second wrong guess and finish the grid.',
      answer:
        'That the digit is not in that cell. It is a proof by contradiction, and the strike is as safe as any other.',
      expect: 'Keeping strikes that followed from the guess. They all go when it does.',
    },
    {
      title: 'The search tree',
      question: 'When we reach a solution, may we stop?',
      figure: shown('search/tree', 1),
      minutes: 8,
      lead: 'The same puzzle, under the weaker combinations rule. Pause at the twelfth press, which finds the solution, and vote. Five more finish the tree.',
      answer:
        'Only if any solution will do. To show that it is the only one, follow every branch. Here that makes eight dead ends and one solution.',
      expect: '“Puzzles have one answer.” Somebody had to check, and this is how.',
    },
    {
      title: 'One wrong clue',
      question: 'Why must the totals agree, and why can’t the search see it?',
      figure: shown('search/drown', 3, { chosen: 'side-5' }),
      minutes: 5,
      lead: 'One clue has been raised by 1. Press to run the search, and give it a few seconds. Two more presses show the next size and run it.',
      answer:
        'The across clues total 129 and the down clues 128, yet both add up the same digits. No one run is at fault, so the search finds out only when the grid is nearly full.',
      expect:
        '“Use a faster computer.” Showing that there is no solution takes every branch, and each new cell multiplies them.',
    },
  ],
};

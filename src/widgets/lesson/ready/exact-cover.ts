import { shown, type Plan } from './plan.ts';

export const PLAN: Plan = {
  title: 'Exact cover',
  audience: 'For students who have met backtracking.',
  goals:
    'State a problem as items and options. Say why dancing links must be undone in reverse. Read an encoding, and test it by trying to break it.',
  wrongIdeas: [
    {
      idea: 'A colour makes options differ.',
      reply: 'It makes them agree. Items with no colour are what keep options apart.',
    },
    {
      idea: 'Every secondary item needs a colour.',
      reply: 'It may stay unused. Absorbers are there for the tiles, which are primary.',
    },
    {
      idea: 'The encoding needs absorbers to be correct.',
      reply:
        'With secondary tiles it is correct without them, and smaller. They let the tiles be primary, which sometimes saves a guess.',
    },
    {
      idea: 'Algorithm C knows about sums.',
      reply: 'All the adding was done in choosing the options.',
    },
  ],
  moments: [
    {
      title: 'Everything exactly once',
      question: 'We want one of each thing. Was Box 1 a good start?',
      figure: shown('exact-cover/picnic', 2),
      minutes: 5,
      lead: 'Click the rows that the room calls out. Name the columns items and the rows options. The clicker puts Box 1 back, and then packs the picnic.',
      answer:
        'No. Jam then needs Box 6, which leaves nothing for tea. The exact cover is Boxes 2, 5 and 7.',
      expect: 'Taking two boxes that share an item. Twice is as bad as never.',
    },
    {
      title: 'Algorithm X',
      question: 'Which item would you start with, and why?',
      figure: shown('exact-cover/cover-search', 2, { step: 0 }),
      minutes: 5,
      lead: 'There are six steps. Before each, have the room read the counts along the bottom and name the next item.',
      answer:
        'One with the fewest options: bread or tea, with two each. A count of 1 is a forced move, and 0 is a dead end.',
      expect:
        '“If bread fails, try another item.” Every cover has bread, so trying its options is enough.',
    },
    {
      title: 'Dancing links',
      question: 'B went out, and then C. Which must go back first?',
      figure: shown('exact-cover/links', 2, { presses: [2, 3] }),
      minutes: 5,
      lead: 'Vote. Click B, and read the list both ways. Click Undo, and press twice for the right order.',
      answer:
        'C. A node’s own links are true only once everything since has been undone. Last out, first in is just how a search backs up.',
      expect: '“Either, since each remembers its place.” B remembers C, which is not in the list.',
    },
    {
      title: 'Colours',
      text: 'Each course is a primary item, needed exactly once. The oven is secondary: dishes may share it if they agree on its colour.',
      question: 'The pie rules out meringue, but not crumble. Why?',
      figure: shown('exact-cover/oven', 2),
      asksFirst: true,
      minutes: 4,
      lead: 'Ask about stew as well, and press for the reasons. Two more presses add toast and crumble.',
      answer:
        'Crumble wants the oven hot, as the pie does, and meringue wants it low. Stew is a second main course.',
      expect: '“The pan must be used.” A secondary item may be left alone.',
    },
    {
      title: 'Your encoding',
      text: 'In Kakuro, each run of cells adds up to its clue, with no digit from 1 to 9 repeated. Our solver knows only items, options and colours. It can’t add up.',
      question: 'What are your items, and what is one option?',
      minutes: 7,
      lead: 'Sketch a square of four cells, with 3 and 7 across and 4 and 6 down. Groups have five minutes. Then each tries to find a wrong grid that another group’s encoding accepts.',
      answer:
        'One that works: a primary item for each run, an option for each way to fill it, and a secondary item for each cell, coloured by its digit. But nine cells can be filled in 362,880 ways.',
      expect: 'Colouring a run, or its set, by digit. Keep that for the next slide.',
    },
    {
      title: 'A tempting mistake',
      text: 'Each cell picks a digit and two sets, and colours the sets with the digit.',
      question: 'Why are these covers not solutions?',
      figure: shown('kakuro-as-xcc/mistake', 3),
      minutes: 6,
      lead: 'Look at the three covers. Press for the second puzzle, which has none. Vote, and press again.',
      answer:
        'Cells that share a set are forced to share a digit, which is the opposite of the rule. A colour must name something that its options have in common.',
      expect:
        '“The colour makes crossing runs agree.” One option already gives a cell the same digit in both.',
    },
    {
      title: 'One mistake at a time',
      question: 'What would you add to the encoding to mend this?',
      figure: shown('kakuro-as-xcc/build', 2, { step: 0 }),
      minutes: 7,
      lead: 'Ask before each of the three presses. They add a tile for each digit of each set, then flag each run’s set, then make the tiles primary.',
      answer:
        'Cells alone allow repeats: 112 covers. Tiles let a run mix its sets: 54, of which six are the one right grid, with its tiles picked in different ways. Colours leave one, the solution. Primary tiles leave none.',
      expect:
        '“Tiles stop all repeats.” Two sets of one run may each have a tile for the same digit.',
    },
    {
      title: 'The leftovers',
      question: 'What kind of option could clear the unused tiles?',
      figure: shown('kakuro-as-xcc/leftovers', 1),
      minutes: 4,
      lead: 'Take suggestions, then press once.',
      answer:
        'An absorber, which takes a whole unused set and colours the run with another. Seven of them clear the 18 tiles.',
      expect:
        'An absorber with no colour. Nothing would then tie it to the set that the cells use.',
    },
    {
      title: 'The whole machine',
      question: 'Why start at the yellow cell? Which item will be next?',
      figure: shown('kakuro-as-xcc/visualiser', 2),
      asksFirst: true,
      minutes: 4,
      lead: 'The cards are the options of the item being covered. Before each of the first few presses, have the room name an item with only one. There are 13 steps. Drag a tile to try a pupil’s move.',
      answer:
        'The bottom left cell has only one option. Six cell options and seven absorbers make the cover, with no guess.',
      expect: '“It checks the sums at the end.” It never adds. The sets were chosen to add up.',
    },
    {
      title: 'What an absorber buys',
      question: 'It was correct without primary tiles. Why have them?',
      figure: shown('kakuro-as-xcc/payoff', 1),
      asksFirst: true,
      minutes: 3,
      lead: 'A counts only the options of cells, and B those of tiles too. Compare their cards, then click Play. A guesses wrong and backs up. B never guesses.',
      answer:
        'A primary tile asks where a digit goes. No cell is forced here, but the 5 of 29 across has just one place.',
      expect: '“Absorbers rule out wrong grids.” They rule out none. They sometimes save a guess.',
    },
  ],
};

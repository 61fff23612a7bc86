import { shown, type Plan } from './plan.ts';

export const PLAN: Plan = {
  title: 'Constraint satisfaction',
  audience: 'For an AI course, in the order of a textbook’s chapter.',
  goals:
    'State a problem as variables, domains and constraints. Trace AC-3. Say what a global constraint gains. Compare backtracking, forward checking and MAC, and explain MRV.',
  wrongIdeas: [
    {
      idea: 'Arc consistent means solvable.',
      reply: 'Each support answers to one constraint. They need not fit together.',
    },
    {
      idea: 'Forward checking is arc consistency.',
      reply: 'It looks one step from the assignment. One strike never leads to another.',
    },
    {
      idea: 'Fewer nodes means less time.',
      reply: 'A node of MAC costs far more than a node of backtracking.',
    },
  ],
  moments: [
    {
      title: 'Variables, domains, constraints',
      text: 'A problem has variables $X_1, \\dots, X_n$, a domain $D_i$ for each, and constraints on their values. In Kakuro, each run adds up to its clue and repeats no digit.',
      question: 'What are the variables, domains and constraints here?',
      figure: shown('propagation/candidates', 1),
      minutes: 5,
      lead: 'Give pairs a minute to write a model. Each speck is one complete assignment. Press six times, to cut each domain to the digits that its two clues can use.',
      answer:
        'Six variables, one for each cell. Each domain is 1 to 9. Five constraints, one for each run. That makes $9^6$ complete assignments, and one is a solution.',
      expect:
        'Runs as the variables. That is a sound model too, the dual one. Ask what its domains are.',
    },
    {
      title: 'The constraint graph',
      question: 'Why draw boxes, and not just lines between variables?',
      figure: shown('constraints/graph', 1, { step: 0 }),
      minutes: 4,
      lead: 'Drag the slider left to make the board, and right to pull it apart. Then press ten times, briskly, to watch news travel along the lines.',
      answer:
        'A line can join only two variables, and each down run constrains three. With a box for each constraint, this is what books call a constraint hypergraph.',
      expect:
        '“Cells side by side are neighbours.” Neighbours are variables that share a constraint, however far apart.',
    },
    {
      title: 'Arc consistency',
      text: 'A value has a support in a constraint if the other variables can take values from their domains that satisfy it. An arc is consistent when every value has a support.\n\n$X + Y = 4$ and $X \\ne Y$, with $D_X = \\{1, 2\\}$ and $D_Y = \\{1, 2, 3\\}$.',
      question: 'Revise each variable in turn. What is left?',
      minutes: 4,
      lead: 'Everyone works it on paper. Treat the two conditions as one constraint, as in a run. Ask for the support of each value that stays.',
      answer:
        '$X = 2$ would need $Y = 2$, so $D_X = \\{1\\}$. Then only 3 has a support, so $D_Y = \\{3\\}$.',
      expect:
        'Striking from both domains at once. An arc has a direction, and revising it changes one variable.',
    },
    {
      title: 'AC-3',
      question: '7 down looks at A next. What goes, and which arcs rejoin the queue?',
      figure: shown('constraints/arcs', 1, { step: 6 }),
      minutes: 8,
      lead: 'The six across arcs have been revised. Take predictions for each of the next three presses, then go on to the end: 19 revisions in all.',
      answer:
        'The 1 goes. It would leave 2 and 4 for C and E, and E has neither. One arc rejoins: from 3 across to B.',
      expect:
        'Waking the arcs of 7 down itself. A value with no support there was part of no other value’s support there.',
    },
    {
      title: 'Global constraints',
      text: 'Three different digits must make 7.',
      question: 'A 3 slips past both halves of the rule. How?',
      figure: shown('constraints/apart', 1),
      asksFirst: true,
      minutes: 5,
      lead: 'Read out the two supports, ask which other digit slips through, and press for the reason. Each press after that tries the next digit, up to 9.',
      answer:
        'The sum has 3, 2, 2 and the all-different has 3, 1, 2. The 5 slips through too. One constraint for both leaves only 1, 2 and 4.',
      expect:
        '“Run them in turn until they agree.” They talk only through domains, which don’t say which values go together.',
    },
    {
      title: 'The model matters',
      question: 'Both boards are arc consistent. Why do they differ?',
      figure: shown('constraints/two-models', 1),
      minutes: 3,
      lead: 'Discuss before you press. One press raises a clue by 1, which leaves no solution. Ask whether each model will notice, and press again to see.',
      answer:
        'Arc consistency belongs to the model, not the puzzle. With two constraints to a run, all six cells stay open. With one, it is solved.',
      expect:
        '“Then use one constraint for the whole grid.” Revising it would be as hard as solving the puzzle.',
    },
    {
      title: 'Backtracking',
      text: 'Assign one variable at a time. When a constraint fails, try the next value. When none is left, go back.',
      question: 'We can see that the 2 is hopeless. When does plain backtracking find out?',
      figure: shown('rules/two-by-two', 1, { entries: [2, 1, null, null], selected: 2 }),
      minutes: 4,
      lead: 'The figure looks one cell ahead, and backtracking does not. Have the room list what it tries next, in reading order. Then press four times to go back and write in the solution.',
      answer:
        'Only after all nine values have failed in the bottom left cell, and 2 to 9 in the top right. Then it changes the first cell.',
      expect: '“At once.” It tests only the variables that it has assigned.',
    },
    {
      title: 'Minimum remaining values',
      question: 'Why choose the variable that is most likely to fail?',
      figure: shown('constraints/mrv', 1, { step: 'end' }),
      minutes: 5,
      lead: 'Compare the two trees’ widths, level by level, and press once to follow MRV’s. Both strike the values that an assignment rules out, or MRV would have nothing to count. That is the next slide.',
      answer:
        'Every variable must be assigned in the end, so a doomed branch is best found near the top. Reading order takes 1,381 nodes, and MRV 122.',
      expect:
        '“MRV always wins.” It is a rule of thumb. It also chooses the variable, not the value.',
    },
    {
      title: 'Forward checking',
      text: 'After each assignment, strike the values that would fail at once if assigned next. An empty domain is a dead end.',
      question: 'What does forward checking save, and what does it miss?',
      figure: shown('constraints/three-searches', 1, { step: 'end' }),
      minutes: 6,
      lead: 'Compare the first two trees. To watch them grow, drag the slider to the start and click Play. The clicker takes one node at a time, so hold Shift to leave this slide early or to go back.',
      answer:
        'It meets dead ends sooner: 33 nodes against 406. But it never passes a strike on. The third search does, and needs 7.',
      expect:
        '“It might lose a solution.” It strikes only values that would have failed. All three find the same one.',
    },
    {
      title: 'Maintaining arc consistency',
      text: 'MAC restores arc consistency at the start, and after every assignment.',
      question: 'Every value has a support. Must it be in a solution?',
      figure: shown('search/guess', 2),
      asksFirst: true,
      minutes: 6,
      lead: 'Vote, and press for the verdict. Press to assign 1 to the top left cell, again to back up, and twice more to finish. End by asking when MAC is worth its cost.',
      answer:
        'No. 13 cells are open, yet there is one solution. The 1 has a support across and a support down, and still leads to a contradiction. So we need both inference and search.',
      expect:
        '“Arc consistent means solvable.” The supports of different constraints need not fit together.',
    },
  ],
};

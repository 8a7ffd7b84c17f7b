import type { Words } from './words.js';

export const en: Words = {
  product: 'New Game 2',
  back: '← The playground',
  languageName: 'English',
  intro: {
    heading: 'Learn the rules',
    body: 'Baekjoon problem 17837 is played on an N×N board of white, red and blue cells, with K numbered pieces that each face one way. Five rules decide everything.',
  },

  rulesHeading: 'The rules',
  rules: {
    white: {
      heading: 'White: climb on, and carry',
      body: 'In each turn, pieces 1 to K take one step each, in that order. A piece that lands on others goes on top. When its move comes, a piece takes along the pieces above it, its riders, and leaves those below. Riders keep their own directions.',
    },
    red: {
      heading: 'Red: flip what arrives',
      body: 'The mover and its riders land on red in reverse order. The pieces that were already there stay as they are, and no direction changes.',
    },
    bounce: {
      heading: 'Blue and the edge: bounce',
      body: 'Before blue or the edge, a piece reverses its direction and steps the other way in the same move. The cell that it then enters works as usual, so a red one still flips.',
    },
    stuck: {
      heading: 'Blocked on both sides: stuck',
      body: 'If the way back is blocked too, the piece stays where it is. It keeps the reversed direction, which matters once another piece carries it away.',
    },
    end: {
      heading: 'Four high: the end',
      body: 'The game ends the moment a stack has 4 or more pieces, even in the middle of a turn. The answer is that turn’s number, or -1 if turn 1000 passes without an end.',
    },
  },
  showSplit: 'Show a stack being split',
  captions: [
    'Press play, or step with the arrows.',
    'Piece 1 climbs onto piece 3.',
    'Piece 2 lands on top of both.',
    'Piece 3 is at the bottom, so it carries everyone.',
    'Piece 1 takes its rider along and leaves piece 3 behind.',
  ],

  codeHeading: 'From rules to code',
  state: {
    heading: 'Keep two views of the pieces',
    body: 'A move asks two questions: where is this piece, and what is on this cell? Keep a list for each. <code>pieces</code> has each piece’s row, column and direction, and <code>stacks</code> has each cell’s pieces from the bottom up. Most bugs are the two falling out of step.',
  },
  move: {
    heading: 'One move, in five steps',
    body: 'Settle the direction before anything else, and a bounce needs no code of its own for landing. Counted from 0, the opposite of <code>d</code> is <code>d ^ 1</code>.',
  },
  comments: {
    aim: 'Which way, and onto which cell?',
    stuck: 'stuck, with the new direction saved',
    split: 'Split at the mover.',
    flip: 'Flip on red.',
    land: 'Update every rider’s position.',
    check: 'Check after every move.',
  },
  turnsHeading: 'Exactly 1000 turns',
  run: {
    heading: 'Watch it run',
    body: 'This is that program, recorded on a small board. The lines of each move are lit, with their values beside them. Step by move or by line: the fourth move bounces, carries a rider and flips.',
  },

  mistakesIntro: {
    heading: 'The commonest mistakes',
    body: 'Each is shown on the smallest board found for it, at the move where it first goes wrong. To see whether yours has one, <a href="index.html?view=check&amp;lang=en">check your solution</a>.',
  },
  mistakes: {
    'plays-turn-1001': {
      heading: 'Playing turn 1001',
      body: 'A loop that tests <code>turn &lt;= 1000</code> and then adds 1 plays one turn too many. No sample shows it.',
    },
    'checks-at-turn-end': {
      heading: 'Checking only when the turn is over',
      body: 'A stack of 4 can form and split again within one turn.',
    },
    'stops-at-999': {
      heading: 'Stopping at turn 999',
      body: '<code>range(1, 1000)</code> never reaches turn 1000. No sample shows it.',
    },
    'bounce-ignores-red': {
      heading: 'No flip after a bounce',
      body: 'The cell behind can be red too.',
    },
    'bounce-not-saved': {
      heading: 'Not saving the new direction',
      body: 'The reversed direction stays in a local variable, and the piece forgets it.',
    },
    'exactly-four': {
      heading: 'Testing for exactly 4',
      body: 'Two pieces landing on three make 5 at once. No sample shows it.',
    },
  },
  right: 'Right',
  wrong: 'Mistaken',
};

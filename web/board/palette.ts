export type Theme = 'light' | 'dark';

const light = {
  paper: '#ffffff',
  ink: '#20242f',
  faint: '#666b7a',
  white: '#f1f0ea',
  red: '#f9c9c0',
  redMark: '#e58d7e',
  blue: '#bcd3f7',
  blueMark: '#9bbaee',
  chip: '#2b3140',
  chipInk: '#ffffff',
  mover: '#f2a500',
  wrong: '#d3301c',
  right: '#178a4c',
};

export type Palette = typeof light;

export const palettes: Record<Theme, Palette> = {
  light,
  dark: {
    paper: '#1c1f27',
    ink: '#e9ebf1',
    faint: '#a0a6b6',
    white: '#363b49',
    red: '#6e3433',
    redMark: '#a85a52',
    blue: '#233f72',
    blueMark: '#34579a',
    chip: '#e6e9f0',
    chipInk: '#1c1f27',
    mover: '#ffc233',
    wrong: '#ff7565',
    right: '#4fd891',
  },
};

/** For the light theme and the dark. There is one for each piece that the judge may give. */
const pieceColours = [
  ['#c2500a', '#ffa566'],
  ['#0b7a5c', '#62d9ae'],
  ['#7a3fc8', '#c6a4ff'],
  ['#2b3140', '#eef0f6'],
  ['#bb1f6c', '#ff94c2'],
  ['#2158d0', '#8ab6ff'],
  ['#5c7010', '#c3d962'],
  ['#0a7391', '#66d6ee'],
  ['#77492d', '#d9b696'],
  ['#626b80', '#a9b1c4'],
];

export const pieceColour = (number: number, palette: Palette): string =>
  pieceColours[(number - 1) % pieceColours.length]?.[palette === light ? 0 : 1] ?? palette.chip;

export const fontFamily = 'system-ui,"Apple SD Gothic Neo","Malgun Gothic",sans-serif';
export const monoFamily = 'ui-monospace,"SF Mono",Menlo,Consolas,"DejaVu Sans Mono",monospace';

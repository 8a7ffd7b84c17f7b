export type Theme = 'light' | 'dark';

const light = {
  paper: '#ffffff',
  ink: '#20242f',
  faint: '#666b7a',
  white: '#f1f0ea',
  red: '#f9cfc8',
  redMark: '#d66a59',
  blue: '#bcd3f7',
  blueMark: '#8fb1e8',
  chip: '#2b3140',
  chipInk: '#ffffff',
  mover: '#f9b923',
  rider: '#ffe9a8',
  winner: '#17794a',
  trail: '#a87400',
};

export type Palette = typeof light;

export const palettes: Record<Theme, Palette> = {
  light,
  dark: {
    ...light,
    paper: '#1c1f27',
    ink: '#e9ebf1',
    faint: '#a0a6b6',
    white: '#363b49',
    red: '#6e3433',
    redMark: '#cf7c70',
    blue: '#233f72',
    blueMark: '#3c62a8',
    chip: '#e6e9f0',
    chipInk: '#1c1f27',
    rider: '#c9ad62',
    winner: '#5fdc9d',
    trail: '#f9b923',
  },
};

export const fontFamily = 'system-ui,"Apple SD Gothic Neo","Malgun Gothic",sans-serif';

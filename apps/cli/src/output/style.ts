import { styleText } from 'node:util';
import { isTerminal, type StreamName } from './streams';

type Format = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
type Paint = (text: string) => string;

export interface Style extends Record<Format, Paint> {
  /** The width of the terminal; unlimited in a pipe. */
  columns: number;
}

export function styleFor(stream: StreamName): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isColored =
    !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(stream) && TERM !== 'dumb');
  const paint =
    (format: Format): Paint =>
    (text) =>
      isColored && text !== '' ? styleText(format, text, { validateStream: false }) : text;
  return {
    bold: paint('bold'),
    dim: paint('dim'),
    red: paint('red'),
    green: paint('green'),
    yellow: paint('yellow'),
    cyan: paint('cyan'),
    columns: (isTerminal(stream) && process[stream].columns) || Number.POSITIVE_INFINITY,
  };
}

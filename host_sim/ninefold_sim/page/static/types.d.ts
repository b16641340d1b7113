// What passes between the page, its worker and page.py. The presenter's classes explain each field.

export type Side = "X" | "O";

export interface Labels {
  spoken: string[];
  marks: string[];
  owners: string[];
  names: string[];
  columns: string[];
  rows: string[];
  last: number[];
}

export interface Caption {
  headline: string;
  side: Side | null;
  news: string;
  advice: string;
  pointer: string;
  title: string;
  opponent: string;
  score: string;
  rules: string;
  legend: [string, string][];
}

export interface Scoresheet {
  moves: string[];
  sides: string;
  at: number | null;
  chances: number[];
  marks: string[];
  percents: string[];
  line: string[];
  line_at: number | null;
}

export interface GameList {
  heading: string;
  advice: string;
  rows: { title: string; opponent: string; result: string; side: Side | null; length: string }[];
  at: number;
}

export interface Frame {
  lights: [colour: string, strength: number, blinks: boolean][];
  colours: Record<Side, number[]>;
  held: number[];
  pointer: number | null;
  token: string;
  sending: { squares: number[]; side: Side } | null;
  labels: Labels;
  caption: Caption;
  inputs: [string, string][];
  warning: string;
  scoresheet: Scoresheet;
  buttons: { action: string; label: string; enabled: boolean }[];
  past_games: GameList | null;
  notice: { text: string; buttons: string[] } | null;
  share: { fragment: string; text: string; advice: string } | null;
  tones: [ms: number, hz: number][];
}

/** What to do with each part of a frame when it changes. */
export type Painters = { [Part in keyof Frame]?: (value: Frame[Part]) => void };

/** A method of `Page`, and its arguments. */
export type Input =
  | ["point", key: number | null, byKeyboard?: boolean]
  | ["tap" | "click_button" | "click_move" | "click_line" | "point_game" | "click_game", number]
  | ["key_down" | "key_up" | "do" | "open_link" | "paste", string]
  | ["reduce_motion", boolean]
  | ["lose_focus"];

/** The first message to the worker: where Pyodide is, and how many bytes are to come. */
export type Start = { runtime: string; size: number };

export type Report = { progress: number } | { frame: Partial<Frame> } | { failure: string };

export interface Page {
  storing: boolean;
  readonly frame_ms: number;
  take_files(): { toJs(options: object): Record<string, Uint8Array>; destroy(): void } | undefined;
  step(ms: number, inputs: string): void;
  frame(): string;
  catch_up(files: unknown): void;
}

export interface Pyodide {
  unpackArchive(archive: ArrayBuffer, format: string): void;
  pyimport(name: string): { Page(files: unknown): Page };
  toPy(value: unknown): unknown;
}

declare global {
  /** For the service worker. */
  const RELEASE: { version: string; files: string[] };
}

import { signal } from '@preact/signals';

const mostSteps = 500;
const mostRememberedUnits = 20e6;

/** Undo, as an index into a list of values. */
export class History<Step extends { text: string }> {
  private readonly state = signal<{ steps: Step[]; at: number }>({ steps: [], at: -1 });
  private lastGesture: unknown;

  /** The current step, or with -1 and 1 those that undo and redo lead to. */
  step(offset = 0): Step | undefined {
    const { steps, at } = this.state.value;
    return steps[at + offset];
  }

  /** Steps that share a `gesture`, such as one stroke of paint, are undone together. */
  record(step: Step, gesture?: unknown): void {
    const { steps, at } = this.state.value;
    const continues = gesture !== undefined && gesture === this.lastGesture;
    const kept = [...steps.slice(0, continues ? at : at + 1), step];
    let units = kept.reduce((sum, { text }) => sum + text.length, 0);
    while (kept.length > mostSteps || units > mostRememberedUnits)
      units -= kept.shift()?.text.length ?? 0;
    this.lastGesture = gesture;
    this.state.value = { steps: kept, at: kept.length - 1 };
  }

  go(offset: number): void {
    const { steps, at } = this.state.value;
    this.lastGesture = undefined;
    this.state.value = { steps, at: at + offset };
  }
}

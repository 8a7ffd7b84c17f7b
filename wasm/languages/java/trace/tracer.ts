/** Writes the trace of one run, as docs/tracing.md describes it. */

import type { TracePlan } from '../../../runner/program.js';
import { Access } from '../vm/class-file.js';
import { kindOf } from '../vm/descriptors.js';
import { programClasses } from '../vm/loader.js';
import type { JavaObject, Value } from '../vm/model.js';
import { Halt } from '../vm/signals.js';
import { type Frame, readSlot } from '../vm/stack.js';
import type { Step } from '../vm/steps.js';
import { crashOf } from './crash.js';
import { instanceFields, ValueWriter } from './values.js';

interface Variable {
  descriptor: string;
  value: Value;
}

export class Tracer {
  text = '';
  readonly #values: ValueWriter;
  readonly #visits = new Map<number, number>();
  readonly #lastWritten = new Map<string, string>();
  #steps = 0;
  #siteVisits = 0;
  /** Reading a collection may call back into the program, as may printing an exception. */
  #paused = false;

  constructor(readonly plan: TracePlan) {
    this.#values = new ValueWriter(plan.width);
  }

  readonly step = (frame: Frame, step: Step): void => {
    if (this.#paused) return;
    const { plan } = this;
    const { site } = step;
    if (this.#steps >= plan.steps) this.#stop();
    this.text += `${site}\n`;
    if (this.#steps++ < plan.from) return;
    const visits = this.#visits.get(site) ?? 0;
    if (visits >= plan.visits && site !== plan.site) return;
    this.#visits.set(site, visits + 1);
    this.#snapshot(frame, step);
    if (site === plan.site && ++this.#siteVisits >= plan.siteVisits) this.#stop();
  };

  crash(exception: JavaObject): void {
    this.#paused = true;
    this.text += `!${JSON.stringify(crashOf(exception))}\n`;
  }

  #stop(): never {
    this.text += '!{"kind":"stopped"}\n';
    throw new Halt('exit');
  }

  #snapshot(frame: Frame, step: Step): void {
    this.#paused = true;
    const { names } = this.plan;
    let text = `@${depthOf(frame)}\n`;
    for (const [name, { descriptor, value }] of visibleVariables(frame, step)) {
      if (names.length > 0 && !names.includes(name)) continue;
      const json = this.#values.write(value, descriptor);
      if (json === undefined) continue;
      text += this.#lastWritten.get(name) === json ? `${name}\n` : `${name}=${json}\n`;
      this.#lastWritten.set(name, json);
    }
    this.text += text;
    this.#paused = false;
  }
}

function depthOf(innermost: Frame): number {
  let depth = 0;
  for (let frame = innermost; frame.caller; frame = frame.caller)
    if (frame.method.owner.provenance === 'program') depth++;
  return depth;
}

/** A name means what is nearest: a local, a field of `this` or of an outer object, a static. */
function visibleVariables({ method, base }: Frame, step: Step): Map<string, Variable> {
  const variables = new Map<string, Variable>();
  const add = (name: string, descriptor: string, value: Value) => {
    if (!variables.has(name)) variables.set(name, { descriptor, value });
  };
  let self: JavaObject | undefined;
  for (const { name, descriptor, slot } of step.variables) {
    const value = readSlot(kindOf(descriptor), base + slot);
    if (name === 'this') self = value as JavaObject;
    else add(name, descriptor, value);
  }
  while (self) {
    const { type, data } = self;
    for (const { name, descriptor, index } of instanceFields(type))
      add(name, descriptor, data[index] as Value);
    const outer = [...type.fields.values()].find(({ name }) => name.startsWith('this$'));
    self = outer && (data[outer.index] as JavaObject);
  }
  for (const type of [method.owner, ...programClasses]) {
    if (!type.ready) continue;
    for (const { name, descriptor, flags, value } of type.fields.values())
      if (flags & Access.Static && !(flags & (Access.Synthetic | Access.Enum)))
        add(name, descriptor, value);
  }
  return variables;
}

/** Labelled form controls. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: Field<Value> & { options: (readonly [Value, string])[] }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) =>
          onChange(options[currentTarget.selectedIndex]?.[0] ?? value)
        }
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Takes the nearest number in range once typing is done or pauses, so that the 4 of 40 moves nothing. */
export function NumberField({
  label,
  value,
  least,
  most,
  onChange,
}: Field<number> & { least: number; most: number }): JSX.Element {
  const typing = useSignal<string | undefined>(undefined);
  const pause = useRef(0);
  const settle = (input: HTMLInputElement): void => {
    clearTimeout(pause.current);
    typing.value = undefined;
    const nearest = input.value
      ? Math.max(least, Math.min(most, Math.round(input.valueAsNumber)))
      : value;
    input.valueAsNumber = nearest;
    if (nearest !== value) onChange(nearest);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={typing.value ?? value}
        onInput={({ currentTarget: input }) => {
          typing.value = input.value;
          clearTimeout(pause.current);
          if (input.value && input.validity.valid)
            pause.current = window.setTimeout(() => settle(input), 700);
        }}
        onChange={({ currentTarget }) => settle(currentTarget)}
      />
    </label>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A row of buttons, of which one is pressed. */
export function Segments<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: Omit<Field<Value>, 'value'> & {
  value?: Value;
  options: (readonly [value: Value, name: string, className?: string])[];
}): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, name, className]) => (
        <button
          key={option}
          type="button"
          class={className}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

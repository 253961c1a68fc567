// The small parts that several views use.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type Content, html } from "../../../output/html.ts";
import { DEALERS } from "../address.ts";
import type { Problem } from "../problem.ts";
import { change, state } from "../state.ts";

/** Shows one of the report's own parts, whose template has escaped all text. */
export function Part({ content, ...rest }: { content: Content; class?: string }): JSX.Element {
  return <div {...rest} dangerouslySetInnerHTML={{ __html: html`${content}`.text }} />;
}

/** Stands in for an answer, and fades in, so that quick work shows nothing. */
export function Working({ children = "Working it out…" }: { children?: ComponentChildren }): JSX.Element {
  return (
    <span class="working" role="status">
      {children}
    </span>
  );
}

/** Keeps the most room that its content has needed, so that nothing below moves when a message goes. */
export function KeepsRoom({
  children,
  class: name = "",
}: {
  children: ComponentChildren;
  class?: string;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() =>
    box.current?.style.setProperty("min-height", `${box.current.getBoundingClientRect().height}px`),
  );
  return (
    <div class={`keeps-room ${name}`} ref={box}>
      {children}
    </div>
  );
}

export function Refusal({ problem, id }: { problem?: Problem; id?: string }): JSX.Element | null {
  return problem ? (
    <p class="problem" role="alert" id={id}>
      {problem.message}
    </p>
  ) : null;
}

interface FieldProps {
  readonly label: string;
  readonly name: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly inputMode?: "numeric";
  readonly problem?: Problem;
  onText(text: string): void;
  /** Runs when the text is complete: on Enter, or when the field is left. */
  onChange?(): void;
}

/** Shows a field to type in, with what is wrong with it beside it. */
export function Field({ label, problem, onText, ...input }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={problem ? "field refused" : "field"}>
      <label>
        {label}
        <input
          {...input}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && id}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      </label>
      <Refusal problem={problem} id={id} />
    </div>
  );
}

export function DealerPicker(): JSX.Element {
  return (
    <label class="inline">
      Dealer
      <select
        name="against"
        value={state.value.against}
        onChange={(event) => change({ against: event.currentTarget.value })}
      >
        {DEALERS.map((label) => (
          <option key={label} value={label}>
            {label === "chase" ? "chases my total" : `stands on ${label}`}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Shows a button that asks for a file. */
export function FileButton({
  children,
  onFile,
}: {
  children: ComponentChildren;
  onFile(file: File): void;
}): JSX.Element {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    // Or the same file could not be chosen again once it is mended.
    input.value = "";
  };
  return (
    <label class="button">
      {children}
      <input type="file" onChange={take} />
    </label>
  );
}

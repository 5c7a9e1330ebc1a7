// The author ticks the controls that readers get, and may narrow each.
import { nameOf } from "../controls/controls.ts";
import { type ControlSpec, readSpec, splitControls } from "../controls/spec.ts";
import { make } from "../element/dom.ts";
import type { Workbench } from "../element/tools.ts";
import type { Parameter } from "../engine/parameters.ts";

export function tick(label: string, checked: boolean, onChange: (isTicked: boolean) => void): HTMLLabelElement {
  const box = make("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return make("label", { className: "tick" }, box, label);
}

/** These two report what follows the key in the `controls` attribute: "", ":flat|phong" or ":4..32". */
type Narrow = (suffix: string) => void;

function optionTicks({ options = [], optionLabels = {} }: Parameter, given: ControlSpec, narrow: Narrow): Node[] {
  const chosen = new Set(given.options);
  const ticks = options.map((option) =>
    tick(optionLabels[option], chosen.has(option), (isTicked) => {
      if (isTicked) chosen.add(option);
      else chosen.delete(option);
      keepOne();
      narrow(chosen.size === options.length ? "" : `:${options.filter((each) => chosen.has(each)).join("|")}`);
    }),
  );
  const keepOne = () => {
    for (const box of ticks.map((label) => label.control as HTMLInputElement)) {
      box.disabled = box.checked && chosen.size === 1;
    }
  };
  keepOne();
  return ticks;
}

function rangeFields(parameter: Parameter, given: ControlSpec, narrow: Narrow): Node[] {
  const { key, type, lowest, highest } = parameter;
  const { min, max } = given.range ?? parameter;
  const step = type === "integer" ? "1" : "any";
  const [from, to] = [min, max].map((value) => make("input", { type: "number", step, value: String(value) }));
  const problem = make("small", { className: "problem", role: "alert" });
  from.oninput = to.oninput = () => {
    const [low, high] = [from.valueAsNumber, to.valueAsNumber];
    const suffix = `:${low}..${high}`;
    const isValid =
      from.validity.valid &&
      to.validity.valid &&
      typeof readSpec(key + suffix, new Map([[key, parameter]])) !== "string";
    const numbers = type === "integer" ? "whole numbers" : "numbers";
    problem.textContent = isValid ? "" : `Give two ${numbers} from ${lowest} to ${highest}, the smaller first.`;
    if (isValid) narrow(low === parameter.min && high === parameter.max ? "" : suffix);
  };
  return [make("label", { className: "end" }, "From", from), make("label", { className: "end" }, "to", to), problem];
}

/** `controls` and what `onChange` gets are as the element's attribute. They are offered as they apply to `scene`. */
export function makeControlChoices(
  { renderer, parameterTable }: Workbench,
  scene: string,
  controls: string,
  onChange: (controls: string) => void,
): HTMLElement {
  const table = parameterTable();
  const chosen = new Map(splitControls(controls).map((entry) => [entry.split(":")[0], entry]));
  const report = () => onChange([...chosen.values()].join(" "));

  const makeRow = (parameter: Parameter, label: string) => {
    const { key, type, options } = parameter;
    const canNarrow = options ? options.length > 2 : ["number", "integer", "pair", "vector"].includes(type);
    const button = make("button", { className: "quiet", ariaLabel: `Narrow ${label}` }, "Narrow");
    const narrowing = make("fieldset", { className: "narrowing", ariaLabel: `What readers get of ${label}` });
    const showNarrowing = (isShown: boolean) => {
      button.hidden = !canNarrow || !chosen.has(key);
      button.ariaExpanded = String(isShown);
      narrowing.hidden = !isShown;
      if (!isShown) return;
      const given = readSpec(chosen.get(key) ?? key, table);
      const fields = (options ? optionTicks : rangeFields)(
        parameter,
        typeof given === "string" ? parameter : given,
        (suffix) => {
          chosen.set(key, key + suffix);
          report();
        },
      );
      narrowing.replaceChildren(...fields);
    };
    button.onclick = () => showNarrowing(button.ariaExpanded !== "true");
    const box = tick(label, chosen.has(key), (isTicked) => {
      if (isTicked) chosen.set(key, key);
      else chosen.delete(key);
      showNarrowing(false);
      report();
    });
    showNarrowing(canNarrow && !!chosen.get(key)?.includes(":"));
    return make("div", { className: "choice" }, box, button, narrowing);
  };

  const trial = new renderer.core.View();
  trial.openLink(scene);
  const offers = [...table.values()].map((parameter) => {
    const { label, applies } = renderer.core.control(trial, parameter.key);
    const isOfALight = /^light\d\./.test(parameter.key);
    const isLit = !isOfALight || trial.get(parameter.key.replace(/\..*/, ".type")) !== "off";
    const comesFirst = chosen.has(parameter.key) || (parameter.prominence === "common" && applies && isLit);
    return { parameter, comesFirst, label: nameOf(parameter.key, label) };
  });
  trial.delete();

  const rowsOf = (some: typeof offers) => some.map(({ parameter, label }) => makeRow(parameter, label));
  const others = offers.filter(({ comesFirst }) => !comesFirst);
  const groups = [...Map.groupBy(others, ({ parameter }) => parameter.group)].map(([title, some]) => {
    const details = make("details", {}, make("summary", {}, title));
    details.addEventListener("toggle", () => details.append(...rowsOf(some)), { once: true });
    return details;
  });
  return make(
    "fieldset",
    { className: "choices" },
    make("legend", {}, "Controls to show"),
    ...rowsOf(offers.filter(({ comesFirst }) => comesFirst)),
    make("details", {}, make("summary", {}, "More controls"), ...groups),
  );
}

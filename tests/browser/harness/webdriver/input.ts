// Playwright's mouse and keyboard, as WebDriver's actions.

type Perform = (source: object) => Promise<unknown>;
type Button = { button?: "left" | "middle" | "right" };

const buttons = { left: 0, middle: 1, right: 2 };
const keyCodes = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  ControlOrMeta: "\uE009",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  Delete: "\uE017",
};

export function makeMouse(perform: Perform) {
  const act = (...actions: object[]) => perform({ type: "pointer", id: "mouse", actions });
  let at = [0, 0];
  const mouse = {
    async move(x: number, y: number, { steps = 1 } = {}) {
      const [fromX, fromY] = at;
      at = [x, y];
      for (let step = 1; step <= steps; step++) {
        const between = (from: number, to: number) => Math.round(from + ((to - from) * step) / steps);
        await act({ type: "pointerMove", duration: 0, x: between(fromX, x), y: between(fromY, y) });
      }
    },
    down: ({ button = "left" }: Button = {}) => act({ type: "pointerDown", button: buttons[button] }),
    up: ({ button = "left" }: Button = {}) => act({ type: "pointerUp", button: buttons[button] }),
    wheel(deltaX: number, deltaY: number) {
      const [x, y] = at.map(Math.round);
      return perform({ type: "wheel", id: "wheel", actions: [{ type: "scroll", x, y, deltaX, deltaY }] });
    },
    async click(x: number, y: number) {
      await mouse.move(x, y);
      await act({ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
    },
  };
  return mouse;
}

export function makeKeyboard(perform: Perform) {
  const act = (actions: object[]) => perform({ type: "key", id: "keyboard", actions });
  const chord = (keys: string[]) => [
    ...keys.map((key) => ({ type: "keyDown", value: keyCodes[key] ?? key })),
    ...keys.toReversed().map((key) => ({ type: "keyUp", value: keyCodes[key] ?? key })),
  ];
  const type = (text: string) => act([...text].flatMap((key) => chord([key === "\n" ? "Enter" : key])));
  return { press: (keys: string) => act(chord(keys.split("+"))), type, insertText: type };
}

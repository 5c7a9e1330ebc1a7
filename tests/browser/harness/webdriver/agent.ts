// The side of the adapter that runs in the page, before the page's own scripts.

/** JSON, with the numbers that it lacks. Both sides use these two. */
export function encode(value: unknown): string {
  return JSON.stringify([value], (_, each) => {
    if (typeof each === "number" && !Number.isFinite(each)) return { $number: `${each}` };
    return each === undefined ? { $undefined: true } : ArrayBuffer.isView(each) ? [...each] : each;
  });
}

export function decode(text: string, handles: unknown[] = []) {
  return JSON.parse(text, (_, each) => {
    if (each?.$number) return Number(each.$number);
    return each?.$undefined ? undefined : each?.$handle === undefined ? each : handles[each.$handle];
  })[0];
}

function agent(width: number): void {
  // A window cannot be as narrow as some tests want.
  if (innerWidth > width) document.documentElement.style.width = `${width}px`;

  const problems: string[] = [];
  addEventListener("error", (event) => problems.push(event.error?.stack ? `${event.error}` : event.message));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(`${reason}\n${reason?.stack}`));
  console.error = (...parts) => problems.push(parts.join(" "));

  // WebDriver does not pass on the console, where WebGL's warnings go.
  const contexts = new Set<WebGL2RenderingContext>();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    const context = getContext.call(this, type, options);
    if (context && type === "webgl2") contexts.add(context);
    return context;
  };
  const takeProblems = () => {
    for (const gl of contexts) {
      const error = gl.getError();
      if (error && error !== gl.CONTEXT_LOST_WEBGL) problems.push(`GL error 0x${error.toString(16)}`);
    }
    return problems.splice(0);
  };

  const under = (root: Element | Document, selector: string): Element[] => {
    const roots = [root, root.shadowRoot, root.contentDocument].filter(Boolean);
    const hosts = roots.flatMap((each) => [...each.querySelectorAll("*")]).filter((each) => each.shadowRoot);
    return [
      ...roots.flatMap((each) => [...each.querySelectorAll(selector)]),
      ...hosts.flatMap((host) => under(host.shadowRoot, selector)),
    ];
  };

  const handles: unknown[] = [];
  globalThis.driven = {
    /** A step is a selector that reaches into shadow roots, an index, or text that an element must have. */
    find: (steps) =>
      steps.reduce(
        (found, step) => {
          if (typeof step === "number") return found.slice(step, step + 1);
          if (typeof step === "string") return [...new Set(found.flatMap((root) => under(root, step)))];
          const has = (text) => (step.exact ? text.trim() === step.text : text.includes(step.text));
          const named = found.filter((element) => has(element.ariaLabel ?? element.textContent));
          return named.filter((outer) => !named.some((inner) => inner !== outer && outer.contains(inner)));
        },
        [document],
      ),

    async run(source: string, parameters: string, wantsHandle: boolean) {
      // WebKit does not count its driver's script as running, and would run microtasks in the middle of ours.
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      try {
        // biome-ignore lint/security/noGlobalEval: a test's function arrives as text.
        const code = globalThis.eval(source);
        const value = await (typeof code === "function" ? code(...decode(parameters, handles)) : code);
        return encode({ value: wantsHandle ? handles.push(value) - 1 : value, problems: takeProblems() });
      } catch (error) {
        return encode({ error: `${error}`, stack: error?.stack, problems: takeProblems() });
      }
    },
  };
}

export function agentScript(width: number): string {
  return `{ ${encode}\n${decode}\n(${agent})(${width}); }`;
}

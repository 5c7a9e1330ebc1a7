// Keeps a document or a shadow root in one language. Its owners go on writing English, which is replaced before a paint.

export const translatedAttributes = ["aria-label", "aria-description", "title", "placeholder", "label"];

/** Users' own text is marked translate="no". The listbox holds the editor's completions. */
const ownText = '[translate="no"], [role="listbox"]';
const notProse = `${ownText}, style, script, textarea, pre, code, kbd, var, math`;
const controlLabel = ".control label";

type Translate = (english: string) => string;

/** A text node or an attribute: the English that was written to it, and what took its place. */
const replaced = new WeakMap<Node, { english: string; shown: string }>();
const observers = new WeakMap<Node, MutationObserver>();

function replace(node: Node, translate: Translate): void {
  const value = node.nodeValue ?? "";
  const last = replaced.get(node);
  // A paragraph of an HTML file runs over several indented lines.
  const english = last?.shown === value ? last.english : value.replace(/\n +/g, " ");
  const shown = translate(english);
  if (shown === english && !last) return;
  replaced.set(node, { english, shown });
  if (shown !== value) node.nodeValue = shown;
  // Textbooks and programs use a control's English name, so that is its tooltip.
  if (node.parentElement?.matches(controlLabel)) node.parentElement.title = shown === english ? "" : english;
}

function translateNode(node: Node, translate: Translate): void {
  if (node instanceof Text) {
    if (node.parentElement?.closest(notProse) === null) replace(node, translate);
  } else if (node instanceof Element && !node.closest(ownText) && !node.matches(controlLabel)) {
    for (const attribute of node.attributes) {
      if (translatedAttributes.includes(attribute.name)) replace(attribute, translate);
    }
  }
}

function translateTree(root: Node, translate: Translate): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node: Node | null = root; node; node = walker.nextNode()) translateNode(node, translate);
}

/** Without `translate`, it goes back to English. */
export function keepTranslated(root: Node, translate?: Translate): void {
  observers.get(root)?.disconnect();
  translateTree(root, translate ?? String);
  if (!translate) return;
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      if (type !== "childList") translateNode(target, translate);
      for (const node of addedNodes) translateTree(node, translate);
    }
    observer.takeRecords(); // Its own changes.
  });
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: translatedAttributes,
  });
  observers.set(root, observer);
}

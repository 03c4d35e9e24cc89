// When the control that has the focus goes away, a browser gives the focus to nobody, and Tab starts again from the top.

const CONTROLS = 'a[href], button, input, select, textarea, summary';
/** These lie over the page, so the focus goes back from them to where it was. */
const OVERLAYS = 'dialog, .toasts';

const canTakeFocus = (element: Element): boolean => !element.matches(':disabled') && element.checkVisibility();

function firstControlIn(node: Node): HTMLElement | undefined {
  if (!(node instanceof HTMLElement)) return undefined;
  return [node, ...node.querySelectorAll<HTMLElement>(CONTROLS)].find(
    (each) => each.matches(CONTROLS) && canTakeFocus(each),
  );
}

/** A place among the children of an element. */
type Gap = Pick<Node, 'parentNode' | 'previousSibling' | 'nextSibling'>;

/** The next row, or else the one before, or else the same from the element around them. */
function controlNear(gap: Gap): HTMLElement | undefined {
  for (const side of ['nextSibling', 'previousSibling'] as const) {
    for (let node = gap[side]; node; node = node[side]) {
      const control = firstControlIn(node);
      if (control) return control;
    }
  }
  const parent = gap.parentNode;
  return parent instanceof HTMLElement && !parent.matches('main, body') ? controlNear(parent) : undefined;
}

function gapLeftBy(element: Element, changes: MutationRecord[]): Gap {
  const removal = changes.findLast(({ removedNodes }) => [...removedNodes].some((node) => node.contains(element)));
  if (!removal) return element;
  // A neighbour may have gone with it.
  const [previousSibling, nextSibling] = [removal.previousSibling, removal.nextSibling].map((node) =>
    node?.isConnected ? (node as ChildNode) : null,
  );
  if (!removal.target.isConnected) return gapLeftBy(removal.target as Element, changes);
  return {
    parentNode: removal.target as ParentNode,
    previousSibling,
    nextSibling: nextSibling ?? (previousSibling ? null : removal.target.firstChild),
  };
}

/** Hands the focus to the nearest control whenever its holder is removed or disabled, anywhere in the page. */
export function keepFocus(): void {
  let holder: HTMLElement | undefined;
  let holderInPage: HTMLElement | undefined;

  addEventListener('focusin', ({ target }) => {
    holder = target as HTMLElement;
    if (!holder.closest(OVERLAYS)) holderInPage = holder;
  });
  // A click on nothing gives the focus up on purpose. A removal is seen before this timer ends.
  addEventListener('focusout', () =>
    setTimeout(() => {
      if (document.activeElement === document.body) holder = undefined;
    }),
  );

  new MutationObserver((changes) => {
    if (!holder || (holder === document.activeElement && canTakeFocus(holder))) return;
    if (![holder, document.body].includes(document.activeElement as HTMLElement)) return;
    // One that has only moved, as in a list that is sorted anew, takes it back.
    const former = canTakeFocus(holder) ? holder : holderInPage;
    const heir = former && (canTakeFocus(former) ? former : controlNear(gapLeftBy(former, changes)));
    (heir ?? document.querySelector('main'))?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}

// Lets a finger or a mouse drag a piece. Whatever can be dragged can also be tapped.

const SLOP = 10; // pixels that a tap may slip before it counts as a drag

/**
 * @typedef {object} Drag
 * @property {() => HTMLElement} ghost  draws what follows the pointer
 * @property {() => void} [lift]  called when the drag begins
 * @property {(target: string) => void} drop  called with the `data-drop` of the element that it ends on
 */

/**
 * Returns the attributes that make an element draggable.
 * @param {Drag} drag
 */
export function draggable(drag) {
  /** @param {PointerEvent} down */
  const onpointerdown = (down) => down.isPrimary && down.button === 0 && follow(down, drag);
  return { "data-drag": true, onpointerdown };
}

/**
 * Follows one pointer until it is lifted.
 * @param {PointerEvent} down
 * @param {Drag} drag
 */
function follow(down, { ghost: drawGhost, lift, drop }) {
  const listening = new AbortController();
  /** @type {HTMLElement | null} */
  let ghost = null;
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", act: (at: PointerEvent) => void) => void} */
  const on = (type, act) =>
    addEventListener(type, (at) => at.pointerId === down.pointerId && act(at), { signal: listening.signal });
  const end = () => {
    listening.abort();
    ghost?.remove();
    markTarget(null);
  };

  on("pointermove", (at) => {
    if (!ghost && Math.hypot(at.x - down.x, at.y - down.y) < SLOP) return;
    if (!ghost) {
      ghost = drawGhost();
      ghost.classList.add("ghost", "dragged");
      document.body.append(ghost);
      lift?.();
    }
    ghost.style.translate = `calc(${at.x}px - 50%) calc(${at.y}px - 70%)`;
    markTarget(targetAt(at));
  });
  on("pointercancel", end);
  on("pointerup", (at) => {
    end();
    const target = ghost && targetAt(at);
    if (!target || target.contains(/** @type {Node} */ (down.target))) return;
    drop(String(target.getAttribute("data-drop")));
  });
}

/** @param {PointerEvent} at */
function targetAt({ x, y }) {
  return document.elementFromPoint(x, y)?.closest("[data-drop]") ?? null;
}

/** @param {Element | null} target */
function markTarget(target) {
  const old = document.querySelector(".dragged-over");
  if (old === target) return;
  old?.classList.remove("dragged-over");
  target?.classList.add("dragged-over");
}

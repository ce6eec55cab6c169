// Sound may start only after a gesture, and should stop in a hidden tab.

/**
 * Takes over the start of the audio context, which the game's library makes and keeps to itself.
 * @returns {void}
 */
export function holdSound() {
  const { resume } = AudioContext.prototype;
  /** @type {AudioContext | undefined} */
  let context;
  const follow = () => void (context && (document.hidden ? context.suspend() : resume.call(context)));

  AudioContext.prototype.resume = async function () {
    context = this;
    if (navigator.userActivation?.hasBeenActive) follow();
  };
  for (const type of ["keydown", "pointerup", "touchend", "visibilitychange"]) {
    document.addEventListener(type, follow, { capture: true });
  }
}

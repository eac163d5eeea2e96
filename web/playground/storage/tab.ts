// What one tab carries over a reload. None of it is a mod's content, so a browser that refuses it loses no edit.
import { useLayoutEffect } from "preact/hooks";

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`entente-${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/** With no value, or no room for it, the earlier one is forgotten. */
export function remember(key: string, value?: unknown): void {
  try {
    sessionStorage.removeItem(`entente-${key}`);
    if (value !== undefined) {
      sessionStorage.setItem(`entente-${key}`, JSON.stringify(value));
    }
  } catch {
    // The page asks before it is left, whenever something would be lost.
  }
}

/** Has the browser ask before the page is closed or reloaded, while `isAtStake` says so. */
export function useQuestionOnLeaving(isAtStake: () => boolean): void {
  useLayoutEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => {
      if (isAtStake()) {
        event.preventDefault();
      }
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  });
}

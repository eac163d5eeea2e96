// Runs the engine off the page's thread. Each message is a request, and gets one reply, in order.

interface Module {
  HEAPU8: Uint8Array;
  _malloc: (size: number) => number;
  _free: (pointer: number) => void;
  _playground_respond: (request: number) => number;
}

const loading: Promise<Module> = import(new URL("entente_playground.js", import.meta.url).href).then(
  (glue: { default: () => Promise<Module> }) => glue.default(),
);
loading.catch(() => {}); // The first request is answered with the cause.

function respond(engine: Module, request: string): string {
  const bytes = new TextEncoder().encode(`${request}\0`);
  const pointer = engine._malloc(bytes.length);
  engine.HEAPU8.set(bytes, pointer);
  const reply = engine._playground_respond(pointer);
  engine._free(pointer);
  return new TextDecoder().decode(engine.HEAPU8.subarray(reply, engine.HEAPU8.indexOf(0, reply)));
}

self.onmessage = async ({ data }: MessageEvent<string>): Promise<void> => {
  try {
    self.postMessage(respond(await loading, data));
  } catch (failure) {
    self.postMessage(JSON.stringify({ error: `the engine failed (${failure})`, isFatal: true }));
  }
};

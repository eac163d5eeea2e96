import { context } from "esbuild";

export const SITE = "build/web";

/** Serves the built playground to this machine alone. Without a port, it takes the first free one from 8000. */
export async function serve(port?: number): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await context({});
  const serving = await server.serve({ servedir: SITE, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${serving.port}/`, close: () => server.dispose() };
}

// Entente under a bundler's development server. Those move a package's code away from its other files, so here the
// module is part of the code.
import base64 from "./entente.base64.js";
import { platform } from "./native.js";

export * from "./index.js";

platform.ownWasm = () => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

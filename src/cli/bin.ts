#!/usr/bin/env node
/** The only part of the program that is parsed at every start. The rest comes from a cache. */
import type * as Main from "./main.ts";
import { loadCached } from "./quick-start.ts";

await (loadCached(new URL("main.cjs", import.meta.url)) as typeof Main).main();

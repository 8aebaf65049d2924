/** The entry of a thread that parses one file. */
import { parentPort, workerData } from "node:worker_threads";
import { parseFault } from "./javascript-parse.ts";

parentPort?.postMessage(parseFault(workerData.path, workerData.text));

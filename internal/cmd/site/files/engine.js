// Loads the engine, and runs it in a worker so that the page never freezes.
//
// A worker that is computing hears no messages. So work is cancelled by ending the
// worker; a new one starts in a moment, since the compiled engine is kept here.

import { build } from "./build.js";
import { load, store } from "./storage.js";

const root = document.documentElement;
const gamesKey = "strateg-games-1";
const gamesKept = 20;
const patience = 250; // milliseconds that abandoned work may take to finish by itself

let compiled; // a promise of the WebAssembly module
let worker;
let isCompiled = false;
let queue = Promise.resolve();

// An error's reason names its message among the data of the page's toast.
const failure = (reason) => Object.assign(new Error(reason), { reason });

function showProgress(bytes) {
  document.querySelector("#loading progress").value = bytes / build.engineBytes;
}

// keep saves the service worker a second download of the engine.
async function keep(address, file) {
  const cache = await caches.open(build.cache + build.version);
  await cache.put(address, new Response(file));
}

async function download() {
  const address = new URL("engine.wasm.gz", import.meta.url);
  const response = await fetch(address);
  if (response.status === 404) await fetch(location.pathname, { cache: "reload" }); // a newer release is out
  if (!response.ok) throw failure("unloaded");
  const pieces = [];
  let bytes = 0;
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    bytes += piece.value.length;
    showProgress(bytes);
  }
  const file = new Blob(pieces);
  const isFirstVisit = navigator.serviceWorker && !navigator.serviceWorker.controller;
  if (isFirstVisit) await keep(address, file).catch(() => {}); // the site works without
  return file;
}

async function compile() {
  if (!self.WebAssembly || !self.DecompressionStream) throw failure("outdated");
  const file = await download();
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  const isPacked = first === 0x1f; // some hosts have the browser unpack it
  const stream = isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

// loaded returns the compiled engine. After a failure, the next call tries again.
export function loaded() {
  if (compiled) return compiled;
  root.classList.add("loading");
  compiled = compile().finally(() => root.classList.remove("loading"));
  compiled.then(() => (isCompiled = true), () => (compiled = undefined));
  return compiled;
}

export const isReady = () => isCompiled;

async function started() {
  const module = await loaded().catch((error) => Promise.reject(error.reason ? error : failure("unloaded")));
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url));
    worker.postMessage({ module, ocr: new URL(`../${build.ocr}/`, import.meta.url).href, ocrCache: build.cache + build.ocr });
  }
  return worker;
}

function stop() {
  worker?.terminate();
  worker = undefined;
}

function saveGames(changed) {
  if (Object.keys(changed).length === 0) return;
  const others = Object.entries(load(gamesKey, {})).filter(([id]) => !(id in changed));
  const games = [...others, ...Object.entries(changed)].filter(([, game]) => game);
  store(gamesKey, Object.fromEntries(games.slice(-gamesKept)));
}

async function run(request, signal) {
  const running = await started();
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    let timer;
    const fail = (error) => {
      stop();
      reject(error);
    };
    const abandon = () => (timer = setTimeout(() => fail(signal.reason), patience));
    signal?.addEventListener("abort", abandon);
    running.onerror = () => fail(failure("unloaded"));
    running.onmessage = ({ data }) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
      if (data.crashed) return fail(failure("crashed"));
      saveGames(data.games);
      resolve(data.response);
    };
    running.postMessage({ request, games: load(gamesKey, {}) });
  });
}

// ask returns the engine's response to a request. Requests are answered in turn.
export function ask(request, signal) {
  const answer = queue.then(() => run(request, signal));
  queue = answer.catch(() => {});
  const aborted = new Promise((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));
  return Promise.race([answer, aborted]);
}

started().catch(() => {}); // a request will try again, and report the failure

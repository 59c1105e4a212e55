// Runs the engine. The first message starts it, and each later one is a request.

importScripts("wasm_exec.js", "ocr.js");

let serve; // a promise of the engine's handler
let games; // those saved so far, and those that this request has changed
let changedGames;

const crash = () => postMessage({ crashed: true });

function start({ module, ocr, ocrCache }) {
  const recognise = ocrFrom(ocr, ocrCache);
  serve = new Promise((started) => {
    self.strateg = {
      started,
      recognise: (png, language, variables, done) => recognise(png, language, variables).then(done, () => done(null)),
      loadGame: (id) => changedGames[id] ?? games[id] ?? "",
      saveGame: (id, game) => (changedGames[id] = game),
    };
  });
  const go = new Go();
  // The engine never ends by itself, unless it runs out of memory.
  WebAssembly.instantiate(module, go.importObject).then((instance) => go.run(instance)).finally(crash);
}

onmessage = async ({ data }) => {
  if (data.module) return start(data);
  const handler = await serve;
  games = Object.assign(Object.create(null), data.games);
  changedGames = Object.create(null);
  try {
    handler(data.request, (response) => postMessage({ response, games: changedGames }, [response.body.buffer]));
  } catch {
    crash();
  }
};

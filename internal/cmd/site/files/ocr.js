// Tesseract for the engine. Its files are loaded when the first picture is read,
// and kept for reading offline.

// ocrFrom returns a function that gives the words of a PNG file as Tesseract's table.
function ocrFrom(folder, cacheName) {
  const languages = ["rus", "eng"];
  const lstmOnly = 1;
  let loading;

  async function file(name) {
    const cache = await self.caches?.open(cacheName).catch(() => {});
    const response = (await cache?.match(folder + name)) ?? (await fetch(folder + name));
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    await cache?.put(folder + name, response.clone()).catch(() => {});
    const blob = await response.blob();
    const [first] = new Uint8Array(await blob.slice(0, 1).arrayBuffer());
    const stream = first === 0x1f ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob.stream();
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  // A module with one function that returns a vector is valid only where vectors are known.
  function hasVectors() {
    const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const typeOfVectorResult = [1, 5, 1, 0x60, 0, 1, 0x7b];
    return WebAssembly.validate(new Uint8Array([...header, ...typeOfVectorResult]));
  }

  async function load() {
    const core = hasVectors() ? "tesseract-core-simd-lstm" : "tesseract-core-lstm";
    const names = [`${core}.js`, `${core}.wasm.gz`, ...languages.map((language) => `${language}.traineddata.gz`)];
    const [, wasmBinary, ...models] = await Promise.all(names.map(file));
    importScripts(`${folder}${core}.js`);
    const quiet = () => {};
    const library = await TesseractCore({ wasmBinary, print: quiet, printErr: quiet });
    const readers = {};
    languages.forEach((language, i) => {
      library.FS.writeFile(`${language}.traineddata`, models[i]);
      readers[language] = new library.TessBaseAPI();
      if (readers[language].Init(null, language, lstmOnly) !== 0) throw new Error(`${language} cannot be loaded`);
      library.FS.unlink(`${language}.traineddata`);
    });
    return { library, readers };
  }

  return async (png, language, variables) => {
    loading ??= load();
    const { library, readers } = await loading.catch((error) => {
      loading = undefined; // the next picture tries again
      throw error;
    });
    const reader = readers[language];
    for (const [name, value] of variables) reader.SetVariable(name, value);
    library.FS.writeFile("/input", png);
    reader.SetImageFile(1, 0); // upright, and not turned
    reader.Recognize(null);
    const table = reader.GetTSVText(0);
    reader.Clear();
    return table;
  };
}

// Gives a bot the globals that CodinGame does: readline, print and printErr.
// All of them block, since such a bot never returns to the event loop.
'use strict';
const fs = require('fs');
const util = require('util');

function patiently(call) {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (error.code === 'EOF') return 0;
      if (error.code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function printer(stream) {
  return (...values) => {
    let rest = Buffer.from(util.format(...values) + '\n');
    while (rest.length > 0) rest = rest.subarray(patiently(() => fs.writeSync(stream, rest)));
  };
}

globalThis.readline = () => {
  const letter = Buffer.alloc(1);
  let line = '';
  while (patiently(() => fs.readSync(0, letter, 0, 1, null)) > 0) {
    if (letter[0] === 10) return line;
    line += letter.toString('latin1');
  }
  process.exit(0);
};
globalThis.print = console.log = printer(1);
globalThis.printErr = console.error = console.warn = printer(2);

// src/content/text/shell.ts
function shellQuote(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

export {
  shellQuote
};

// src/content/text/encoded-forms.ts
var MIN_SECRET_LENGTH = 8;
function encodedForms(secret) {
  const whole = secret.trim();
  if (whole.length < MIN_SECRET_LENGTH) return [];
  const lines = whole.split(/[\r\n]+|\\n/).map((line) => line.trim());
  const basicAuth = Buffer.from(`x-access-token:${whole}`).toString("base64");
  const forms = [basicAuth, ...spellings(whole), ...lines.filter(isSecretLine).flatMap(spellings)];
  return [...new Set(forms)].filter((form) => form.length >= MIN_SECRET_LENGTH);
}
function wrappedForms(secret) {
  const bytes = Buffer.from(secret.trim());
  const hex = bytes.toString("hex");
  return [hex, hex.toUpperCase(), ...[0, 1, 2].map((offset) => base64Core(bytes, offset))];
}
function isSecretLine(line) {
  return line.length >= MIN_SECRET_LENGTH && !/^-----(?:BEGIN|END) [A-Z0-9 ]+-----$/.test(line);
}
function spellings(value) {
  const bytes = Buffer.from(value);
  const hex = bytes.toString("hex");
  const url = encodeURIComponent(bytes.toString());
  const json = JSON.stringify(value).slice(1, -1);
  const base64 = [bytes.toString("base64"), ...[0, 1, 2].map((offset) => base64Core(bytes, offset))];
  return [
    value,
    hex,
    hex.toUpperCase(),
    url,
    url.replace(/%[0-9A-F]{2}/g, (escape) => escape.toLowerCase()),
    new URLSearchParams({ v: value }).toString().slice("v=".length),
    json,
    json.replaceAll("/", "\\/"),
    ...base64,
    ...base64.map((form) => form.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""))
  ];
}
function base64Core(bytes, offset) {
  const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
  return encoded.slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3));
}

export {
  MIN_SECRET_LENGTH,
  encodedForms,
  wrappedForms
};

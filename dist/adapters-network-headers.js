// src/adapters/network/headers.ts
var OF_ONE_CONNECTION = /^(?:connection|keep-alive|te|trailer|transfer-encoding|upgrade|http2-settings|expect|host|proxy-.*)$/;
function endToEnd(headers) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_CONNECTION.test(name)));
}
function loginIn({ username, password }, header = "authorization") {
  if (!username && !password) return {};
  return { [header]: `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}` };
}

export {
  endToEnd,
  loginIn
};

// src/adapters/network/headers.ts
var OF_ONE_CONNECTION = /^(?:connection|keep-alive|te|trailer|transfer-encoding|upgrade|http2-settings|expect|host|proxy-.*)$/;
function endToEnd(headers) {
  const isValid = (name, value) => /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t\x20-\x7e\x80-\xff]*$/.test(String(value));
  return Object.fromEntries(
    Object.entries(headers).filter(([name, value]) => !OF_ONE_CONNECTION.test(name) && isValid(name, value))
  );
}
function loginIn({ username, password }, header = "authorization") {
  if (!username && !password) return {};
  return { [header]: `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}` };
}

export {
  endToEnd,
  loginIn
};

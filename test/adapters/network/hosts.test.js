import { expect, test } from "@jest/globals";
import { addressOf, allowedBy, entryFor, placeOf } from "../../../src/adapters/network/hosts.js";

test.each([
  ["example.com", "https://EXAMPLE.com.:8443", "name"],
  ["example.com", "https://a.example.com", undefined],
  ["example.com", "https://example.com.other.test", undefined],
  ["example.com:443", "https://example.com", "name"],
  ["example.com:443", "http://example.com", undefined],
  ["*.example.com", "https://a.b.example.com", "wildcard"],
  ["*.example.com", "https://example.com", undefined],
  ["*.example.com", "https://notexample.com", undefined],
  ["api-*.example.com", "https://api-eu.example.com", "wildcard"],
  ["localhost:5432", "http://127.0.0.1:5432", "name"],
  ["localhost:5432", "http://[::1]:5432", "name"],
  ["localhost:5432", "http://localhost:5433", undefined],
  ["localhost", "http://127.0.0.2", undefined],
  ["[fd12::1]:80", "http://[fd12:0::1]", "name"],
])("%s allows %s by: %s", (entry, url, how) => {
  expect(allowedBy([entry], addressOf(new URL(url)))).toBe(how);
});

test.each([
  ["https://example.com", "example.com"],
  ["http://example.com:8080", "example.com:8080"],
  ["http://localhost", "localhost:80"],
  ["http://0x7f.1:81", "127.0.0.1:81"],
  ["https://[fd12::1]", "[fd12::1]"],
])("%s is named as %s, and that line allows it", (url, entry) => {
  const address = addressOf(new URL(url));
  expect([entryFor(address), allowedBy([entry], address)]).toEqual([entry, "name"]);
});

test.each([
  ["169.254.169.254", "metadata"],
  ["::ffff:169.254.169.254", "metadata"],
  ["fd00:ec2::254", "metadata"],
  ["0.0.0.0", "machine"],
  ["::1", "machine"],
  ["192.0.2.1", "elsewhere"],
])("the address %s is: %s", (ip, place) => {
  expect(placeOf(ip)).toBe(place);
});

import { existsSync, readFileSync } from "node:fs";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import type { Env } from "./proxy.js";

const SYSTEM_STORES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];

/** The authorities that the agent CLIs would trust. Node by itself knows neither the system's nor SSL_CERT_FILE. */
export function trustFor(address: string, env: Env): { secureContext?: SecureContext } {
  if (!/^https:/i.test(address)) return {};
  const named = [env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE, env.CODEX_CA_CERTIFICATE];
  const files = [...new Set([...named, SYSTEM_STORES.find(existsSync)])].filter((file = "") => existsSync(file));
  const ca = [...rootCertificates, ...files.map((file = "") => readFileSync(file))];
  return { secureContext: createSecureContext({ ca }) };
}

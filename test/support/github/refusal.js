/** Thrown wherever GitHub would say no. It becomes an error reply, or reaches the test that acted as a person. */
export class Refusal extends Error {
  constructor(status, message, errors) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

export function found(value, message = "Not Found") {
  if (value === undefined) throw new Refusal(404, message);
  return value;
}

export function invalid(resource, message) {
  return new Refusal(422, "Validation Failed", [{ resource, code: "custom", message }]);
}

export function checkLength(resource, body) {
  if ([...(body ?? "")].length > 65_536) throw invalid(resource, "body is too long (maximum is 65536 characters)");
}

import { refusedHostsLine } from "../../content/refused-hosts.js";
import { cachingSimilarity } from "../../content/text/similar.js";
import type { Settings } from "../../config/settings.js";
import type { TreePorts } from "../ports.js";
import { Checkout } from "./checkout.js";
import { BaseConventions } from "./conventions.js";

/** All that it takes to run gates and agents on a tree. Nothing in this folder knows of a journal or of GitHub. */
export class TreeContext<Given extends TreePorts = TreePorts> {
  readonly checkout: Checkout = new Checkout(this);
  readonly conventions: BaseConventions = new BaseConventions(this);
  readonly similarity = cachingSimilarity();

  constructor(
    readonly ports: Given,
    readonly settings: Settings,
  ) {}

  noteRefusedHosts(hosts: string[]): void {
    this.ports.observer.warn(refusedHostsLine(hosts));
  }
}

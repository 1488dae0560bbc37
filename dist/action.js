#!/usr/bin/env node
import { action } from "./index.js";

process.exitCode = await action();

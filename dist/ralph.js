#!/usr/bin/env node
import { ralph } from "./index.js";

process.exitCode = await ralph(process.argv.slice(2));

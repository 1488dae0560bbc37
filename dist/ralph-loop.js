#!/usr/bin/env node
import { ralphLoop } from "./index.js";

process.exitCode = await ralphLoop(process.argv.slice(2));

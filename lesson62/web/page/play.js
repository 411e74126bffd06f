// The page of `play`: it asks the local server, and follows each save of the student's file.

import { startChecker } from "./checker.js";
import { startPlayground } from "./playground.js";

const GONE = "The playground has stopped. Start it again in your terminal. Your points are kept.";
const token = new URLSearchParams(location.search).get("token") ?? "";

async function ask(question, details = {}) {
  const headers = { "Content-Type": "application/json", "X-Token": token };
  try {
    return await (await fetch(question, { method: "POST", headers, body: JSON.stringify(details) })).json();
  } catch {
    return { problem: GONE };
  }
}

const check = startChecker(ask, startPlayground(ask));

async function followFile(lastSave) {
  const { save, problem } = await ask("save");
  if ((save ?? problem) !== lastSave) check();
  setTimeout(followFile, 250, save ?? problem);
}

followFile();

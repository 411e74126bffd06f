// Asks the checker, which runs in a worker. A worker that is stuck is ended, and a new one is asked.

const GRACE = 1; // seconds in which Python may still stop a step by itself
const MOST_RESTARTS = 8;
const NO_PYTHON = "Python could not be started in this browser. Reload the page, or try a newer browser.";
const GIVEN_UP = "Your code stopped Python again and again. Look for a calculation that never ends.";

export class Python {
  queue = Promise.resolve();
  source = null;
  fatalSteps = {}; // of this source: the steps that ended a worker, and how

  constructor() {
    this.start();
  }

  start() {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.ready = new Promise((settle) => {
      this.worker.onmessage = ({ data }) => settle(data);
      this.worker.onerror = (error) => settle({ crash: error.message ?? "Its files did not load." });
    });
  }

  restart() {
    this.worker.terminate();
    this.start();
  }

  ask(request) {
    return (this.queue = this.queue.then(() => this.askUntilAnswered(request)));
  }

  async askUntilAnswered(request) {
    if (request.source !== this.source) [this.source, this.fatalSteps] = [request.source, {}];
    while (Object.keys(this.fatalSteps).length <= MOST_RESTARTS) {
      const started = await this.ready;
      if (started.crash) return { problem: `${NO_PYTHON}\n${started.crash}` };
      const { answer, step, crash } = await this.askOnce(request);
      if (answer) return JSON.parse(answer);
      this.restart();
      if (!step) return { problem: `The checker failed. This is the kit's fault, not your code's.\n${crash}` };
      this.fatalSteps[step] = crash ? "died" : "timeout";
    }
    return { problem: GIVEN_UP };
  }

  askOnce(request) {
    return new Promise((settle) => {
      let step = "", timer;
      this.worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (!("step" in data)) return settle({ ...data, step });
        step = data.step;
        if (step) timer = setTimeout(() => settle({ step }), (data.seconds + GRACE) * 1000);
      };
      this.worker.postMessage(JSON.stringify({ ...request, fatalSteps: this.fatalSteps }));
    });
  }
}

// Verifies proofs on all cores. A job is a certificate with all its parts, which one worker checks.
//
// A verdict is kept under the hashes of all the files that it rests on. It thus outlives any change
// to other files, and a part that comes or goes asks for a new one.
/* global Certificates, Helper */
/* exported Work */

/**
 * In positions and replies. Quicker jobs go first, and then the longest, so that none ends alone.
 */
const QUICK_COST = 3e6;
/** A guess at the speed, which counts as one second's measurement. */
const COST_PER_SECOND = 3e6;
/** The checker's table peaks at about this. */
const BYTES_PER_POSITION = 30;

const keyOf = (proof) =>
  proof.every(({ hash }) => hash) &&
  [proof[0].hash, ...proof.map(({ hash }) => hash).sort()].join();
const unjudged = (says) => ({ status: "unjudged", says, facts: [] });

class Work {
  constructor(list, verdicts, onChange) {
    this.list = list;
    this.verdicts = verdicts;
    this.onChange = onChange;
    this.queue = [];
    this.running = new Map();
    this.idle = [];
    this.measured = { cost: COST_PER_SECOND, seconds: 1 };
  }

  /** `proof` is a certificate and then its parts. */
  verdictOn(proof) {
    const [root] = proof;
    const part = proof.find(({ trouble }) => trouble);
    if (part)
      return unjudged(
        part === root ? root.trouble : `needs a part, and ${part.path} was not judged`,
      );
    return this.verdicts.get(keyOf(proof)) ?? null;
  }

  /** Works on these proofs and on no other. A proof with a higher `urgency` comes first. */
  want(proofs, urgency) {
    const total = (proof, count) =>
      proof.reduce((sum, { claimed }) => sum + (claimed ? count(claimed) : 0), 0);
    const jobs = proofs.map((proof) => ({
      name: proof.map(({ id }) => id).join(),
      proof,
      urgency: urgency(proof[0]),
      cost: total(proof, ({ positions, replies }) => positions + replies),
      memory: Math.max(...proof.map(({ claimed }) => claimed?.positions ?? 0)) * BYTES_PER_POSITION,
    }));
    const names = new Set(jobs.map(({ name }) => name));
    for (const job of this.running.values()) if (!names.has(job.name)) job.life.abort();
    const order = ({ cost }) => (cost < QUICK_COST ? cost - QUICK_COST : 1 / cost);
    this.queue = jobs.sort((a, b) => b.urgency - a.urgency || order(a) - order(b));
    this.advance();
  }

  /**
   * An urgent job gets a worker beyond the cores, so that it neither waits nor undoes another's
   * work.
   */
  hasRoomFor(job) {
    const running = [...this.running.values()];
    const isFirst = running.every(({ urgency }) => urgency < job.urgency);
    const memory = running.reduce((sum, other) => sum + other.memory, job.memory);
    const fits = memory <= ((navigator.deviceMemory ?? 8) * 2 ** 30) / 2;
    const cores = navigator.hardwareConcurrency + (isFirst && job.urgency > 1 ? 1 : 0);
    return running.length === 0 || (running.length < cores && fits);
  }

  advance() {
    this.queue = this.queue.filter((job) => !this.running.has(job.name));
    while (this.queue.length > 0 && this.hasRoomFor(this.queue[0])) {
      const job = this.queue.shift();
      if (!this.verdictOn(job.proof)) this.run(job);
    }
    if (this.queue.length === 0) this.idle.splice(0).forEach((helper) => helper.end());
  }

  async run(job) {
    const helper = this.idle.pop() ?? new Helper();
    Object.assign(job, { life: new AbortController(), began: performance.now() });
    const { signal } = job.life;
    signal.onabort = () => {
      helper.end();
      this.running.delete(job.name);
    };
    this.running.set(job.name, job);
    job.proof = await Promise.all(job.proof.map((file) => this.list.fetch(file, signal)));
    if (!signal.aborted && !this.verdictOn(job.proof)) await this.verify(job, helper);
    if (signal.aborted) return;

    this.running.delete(job.name);
    // A worker never gives memory back.
    if (job.cost < QUICK_COST) this.idle.push(helper);
    else helper.end();
    this.advance();
    this.onChange();
  }

  async verify({ proof, cost, began, life }, helper) {
    const own = new Certificates(proof);
    const keys = proof.map((file) => keyOf(own.proofOf(file)));
    try {
      const verdicts = await helper.ask("verify", {
        files: proof.map(({ path, blob }) => ({ path, blob })),
      });
      verdicts.forEach((verdict, at) => this.verdicts.set(keys[at], verdict));
      if (verdicts[0].status === "verified" && cost > QUICK_COST / 10) {
        this.measured.cost += cost;
        this.measured.seconds += (performance.now() - began) / 1000;
      }
    } catch (error) {
      // Its parts are then verified by themselves.
      if (!life.signal.aborted)
        this.verdicts.set(keys[0], unjudged(`this browser cannot check it: ${error.message}`));
    }
  }

  get isBusy() {
    return this.running.size > 0;
  }

  /** The checker is silent within a file, so this goes by the counts in the headers. */
  secondsLeft() {
    const expected = ({ cost }) => (cost * this.measured.seconds) / this.measured.cost;
    const spent = ({ began }) => (began === undefined ? 0 : (performance.now() - began) / 1000);
    const left = [...this.running.values(), ...this.queue].map((job) =>
      Math.max(expected(job) - spent(job), spent(job) / 10),
    );
    const total = left.reduce((sum, seconds) => sum + seconds, 0);
    return left.reduce(
      (most, seconds) => Math.max(most, seconds),
      total / navigator.hardwareConcurrency,
    );
  }
}

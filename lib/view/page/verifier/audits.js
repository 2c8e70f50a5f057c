// Audits each file of terms against the verdicts so far, as `gamecert audit` does.
/* global Helper, labelOf */
/* exported Auditor */

class Auditor {
  constructor() {
    this.helper = new Helper();
  }

  /**
   * Promises the `status` and `lines` of web/src/audit.rs, with the certificates that are `awaited`
   * before anything but a contradiction is final.
   */
  async audit(file, certificates) {
    if (file.trouble) return { status: "unreadable", lines: [file.trouble], awaited: [] };
    const { files } = certificates;
    const holdings = {
      hasCertificates: files.some(({ claimed }) => claimed),
      held: [...new Set(files.flatMap(({ claimed }) => claimed?.reach.map(([id]) => id) ?? []))],
    };
    const bare = await this.ask(file, "bare", { ...holdings, facts: [], failures: [] });
    if (!bare.needs) return { ...bare, awaited: [] };

    const { id, ranges } = bare.needs;
    const bears = ([other, from, to]) =>
      other === id && ranges.some(([low, high]) => from <= high && low <= to);
    // A file without a header may have been meant for any k.
    const roots = files.filter(({ claimed }) => claimed?.reach.some(bears) ?? true);
    const needed = [...new Set(roots.flatMap((root) => certificates.proofOf(root)))];
    const facts = files.flatMap(
      ({ verdict }) => verdict?.facts.filter(([other]) => other === id) ?? [],
    );
    const failures = (among) =>
      among
        .filter(({ verdict }) => verdict && verdict.status !== "verified")
        .map((it) => [labelOf(it), it.verdict.says, it.verdict.status === "rejected"]);
    const awaited = (among) => among.filter(({ verdict }) => !verdict);
    const audit = await this.ask(file, "needed", {
      ...holdings,
      facts,
      failures: failures(needed),
    });
    if (audit.status !== "incomplete" || awaited(needed).length > 0)
      return { ...audit, awaited: awaited(needed) };
    // A damaged header can hide the file that is missing.
    return {
      ...(await this.ask(file, "all", { ...holdings, facts, failures: failures(files) })),
      awaited: [],
    };
  }

  /** The last answer at each `step` stays with the file. */
  ask(file, step, known) {
    const evidence = JSON.stringify(known);
    file.asked ??= {};
    if (file.asked[step]?.evidence !== evidence) {
      const answer = this.helper.ask("audit", { path: file.path, blob: file.blob, evidence });
      const unread = (error) => ({
        status: "unreadable",
        lines: [`this browser cannot read it: ${error.message}`],
      });
      file.asked[step] = { evidence, answer: answer.catch(unread) };
    }
    return file.asked[step].answer;
  }
}

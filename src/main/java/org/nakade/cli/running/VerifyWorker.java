package org.nakade.cli.running;

import java.util.List;
import java.util.function.Supplier;
import org.nakade.cli.options.SearchOptions;
import org.nakade.cli.options.VerifyOptions;
import org.nakade.problem.Problem;
import org.nakade.report.Answer;
import org.nakade.review.Reviewer;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;
import org.nakade.tsumego.Solver;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.verify.AuditScope;
import org.nakade.verify.Verification;
import org.nakade.verify.Verifier;

/** Checks the problems of one thread. */
public final class VerifyWorker extends Worker<Verifier> {
  private final SearchSettings settings;
  private final AuditScope audit;
  private final VerifyOptions options;
  private final Supplier<Budget> budgets;

  public VerifyWorker(
      SearchSettings settings, SearchOptions search, VerifyOptions options, boolean isStrict) {
    super(search, options);
    this.settings = settings;
    this.options = options;
    this.budgets = search::newBudget;
    // A warning that a tree is changed for is an accusation too.
    this.audit =
        new AuditScope(isStrict || options.repairs(), options.audits() ? search::newBudget : null);
  }

  @Override
  Verifier newEngine() {
    return new Verifier(new Solver(settings, options::network, options::tacticNetwork));
  }

  @Override
  Answer answer(Verifier verifier, Attempt attempt) throws BadRequestException {
    Job.Ready job = attempt.job();
    Verification result;
    if (options.reviews()) {
      Reviewer reviewer =
          new Reviewer(verifier.open(attempt.problem(), attempt.request()), job.answers(), audit);
      result =
          options.repairs()
              ? reviewer.repair(attempt.budget(), budgets)
              : reviewer.review(attempt.budget());
    } else {
      result =
          verifier.verify(
              attempt.problem(), job.answers(), attempt.request(), audit, attempt.budget());
    }
    return new Answer.Checked(job.source(), result.adding(job.duplicates()), attempt.millis());
  }

  @Override
  Answer outOfHeap(Attempt attempt) {
    Problem problem = attempt.problem();
    Verification result =
        new Verification(
            problem.position(),
            problem.toPlay(),
            null,
            null,
            Verification.Verdict.UNKNOWN,
            "none",
            List.of(),
            List.of(),
            OUT_OF_HEAP,
            problem.assumptions(),
            attempt.budget().nodes(),
            null,
            null);
    return new Answer.Checked(attempt.job().source(), result, attempt.millis());
  }
}

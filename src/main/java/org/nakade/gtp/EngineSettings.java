package org.nakade.gtp;

import java.util.function.Function;
import java.util.function.Supplier;
import org.nakade.search.Budget;
import org.nakade.search.SearchSettings;

/**
 * What the command line tells an engine.
 *
 * @param version nakade's
 * @param search how to search, with the memory for all tables together
 * @param budgets gives the budget of each command, whose clock starts then
 * @param wording puts a failure that no check foresaw into words
 */
public record EngineSettings(
    String version,
    SearchSettings search,
    Supplier<Budget> budgets,
    Function<Throwable, String> wording) {}

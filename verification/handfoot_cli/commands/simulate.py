from typing import TYPE_CHECKING, Annotated

import typer

from handfoot import load
from handfoot.options import OPTIONS
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import counted
from handfoot_cli.app import HOUSE_RULES, JsonOption, RulesOption, SeatingOption, answer, app
from handfoot_cli.output import console, error_console, grid, indented, plain, print_json

if TYPE_CHECKING:
    from handfoot.simulation import Simulation


@app.command(rich_help_panel=HOUSE_RULES)
def simulate(
    rules: RulesOption,
    rounds: Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="How many rounds to play.")] = 200,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same result.")] = 0,
    bot: Annotated[str, typer.Option(metavar="random|books", help="Play any legal move, or aim to go out.")] = "books",
    jobs: Annotated[int, typer.Option(min=1, max=61, metavar="J", help="Processes to share the work.")] = 1,
    seating: SeatingOption = None,
    json: JsonOption = False,
) -> None:
    """Let bots play these rules: how rounds end, how long they take, and what they score.

    Exits with 1 if a player is left without a move, or a round does not end.
    """
    from rich.progress import MofNCompleteColumn, Progress

    from handfoot.simulation import simulate

    ruleset = load(rules)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refreshing thread, since the workers may be forked.
    hidden = not error_console.is_terminal
    with Progress(*columns, console=error_console, transient=True, auto_refresh=False, disable=hidden) as bar:
        task = bar.add_task("Playing", total=rounds)

        def progress(done: int) -> None:
            step_made = 200 * done // rounds > 200 * bar.tasks[0].completed // rounds
            bar.update(task, completed=done, refresh=step_made or rounds > 2000)

        result = simulate(ruleset, rounds, seed=seed, bot=bot, seating=seating, jobs=jobs, progress=progress)
    seats = str(ruleset.seating(seating))
    if json:
        print_json({"rules": rules, "seating": seats, "bot": bot, "seed": seed} | result.as_json())
    else:
        console.print(plain(f"{ruleset.name}: {counted(rounds, 'round')}, {seats}, {bot} bot, seed {seed}", "bold"))
        _print(result)
        _print_guesses(ruleset)
    raise answer(result.always_ended)


def _print(result: "Simulation") -> None:
    from handfoot.simulation import MOST_MOVES, spread

    endings = grid("left", "right", "right")
    for ending, words in (
        ("went_out", "Somebody went out"),
        ("stock", "The stock ran out"),
        ("dead_end", "A player had no legal move"),
        ("endless", f"Given up after {MOST_MOVES:,} moves"),
    ):
        if result.endings[ending] or ending in ("went_out", "stock"):
            endings.add_row(words, f"{result.share(ending):.1%}", counted(result.endings[ending], "round"))
    console.print("", indented(endings), "")
    table = grid("left", "right", "right", "right", "right", "right", "right")
    table.add_row("", "lowest", "low", "middle", "high", "highest", "average", style="bold")
    for words, counts in (("Turns in a round", result.lengths), ("A side's score", result.scores)):
        if found := spread(counts):
            table.add_row(words, *(f"{round(number):,}" for number in (*found[2:], found.mean)))
    if table.row_count > 1:
        console.print(indented(table), indented(plain("Eight in ten lie between low and high.", "dim")), "")
    console.print(f"{counted(result.moves, 'move')} in all. People will play better than these bots.")
    if result.first_dead_end:
        console.print(plain("These rules have a dead end. ", "bold red") + plain(result.first_dead_end))
        console.print('"handfoot check" looks for the rules that cause it.')


def _print_guesses(ruleset: RuleSet) -> None:
    rules = ruleset.rules()
    used = (key for key, option in OPTIONS.items() if option.weight and option.applies(rules))
    if unsaid := sum(not ruleset.stated(key) and not OPTIONS[key].instead_of for key in used):
        console.print(f'Defaults were played for {counted(unsaid, "option")}, which "handfoot check" lists.')
    if text_only := sum(statement.text_only for layer in ruleset.layers for statement in layer):
        console.print(f"The bots know nothing of {counted(text_only, 'text-only rule')}.")

import re

import pytest
import z3

from handfoot.rules import melds
from handfoot_verify import solver, theorems
from handfoot_verify.theorems import THEOREMS, smtlib

SMALL = "melds_are_never_too_small"


def verdict_of(path):
    fresh = z3.SimpleSolver(ctx=z3.Context())
    fresh.from_file(str(path))
    return str(fresh.check())


def test_it_lists_each_theorem_with_its_sentence(handfoot):
    result = handfoot("prove", "--only", "Books", "--only", "no-draw-strands-a-player")
    assert result.exit_code == 0
    assert "A clean book never turns dirty." in result.stdout
    assert "model only" in result.stdout
    assert result.stdout.endswith("11 theorems: 11 proved.\n")
    assert result.stdout.startswith("8 properties, 2 guards and 1 model.\n")


def test_it_says_which_rules_have_no_theorem(handfoot, monkeypatch):
    monkeypatch.setattr(theorems, "THEOREMS", tuple(each for each in THEOREMS if each.name == SMALL))
    assert "No theorem is about R1.1, R1.2, R1.3, R1.4, R2.1," in handfoot("prove").stdout
    answer = handfoot("prove", "--json").data
    assert answer["kinds"] == {"property": 0, "guard": 1, "record": 0, "model": 0}
    assert answer["theorems"][0]["kind"] == "guard"
    assert "R4.2" in answer["rules_without_theorem"] and "R4.1" not in answer["rules_without_theorem"]


def test_a_house_sheet_gets_an_answer_for_every_theorem(handfoot, sheet):
    text = """
    opening.minimum = 60
    setup.seatings = ["2v2"]
    rule = [{ says = "No wild cards on 7s.", every_meld = "rank != '7' or wilds == 0" }]
    """
    result = handfoot("prove", "--rules", sheet(text), "--json")
    found = {theorem["name"]: theorem for theorem in result.data["theorems"]}
    assert result.exit_code == 0
    assert list(found) == [theorem.name for theorem in THEOREMS]
    assert {theorem["status"] for theorem in found.values()} == {"proved", "not-applicable"}
    assert "no house condition" in found["twos_and_jokers_are_interchangeable"]["note"]
    assert found["no_fewer_naturals_open"]["witnesses"][0]["cards"] == "A A A"


def test_a_house_sheet_can_refute_one_and_its_name_stays_text(handfoot, sheet):
    path = sheet('name = "[bold]Ours"\nsetup.decks = 1')
    result = handfoot("prove", "--rules", path, "--only", "the_shoe_can_finish_any_meld")
    assert result.exit_code == 1
    assert "and the shoe has 4." in " ".join(result.stdout.split())
    assert "Cards: " in result.stdout and "1 theorem for [bold]Ours: 1 refuted." in result.stdout


def test_undecided_exits_with_3(handfoot, monkeypatch):
    monkeypatch.setattr(solver, "RESOURCE_LIMIT", 50)
    result = handfoot("prove", "--only", SMALL, "--json")
    assert (result.exit_code, result.data["theorems"][0]["status"]) == (3, "undecided")


def test_a_minimum_too_high_to_search_is_undecided(handfoot, sheet):
    names = ("--only", "no_fewer_naturals_open", "--only", "every_larger_hand_opens")
    result = handfoot("prove", "--rules", sheet("opening.minimum = 100000"), *names, "--json")
    assert result.exit_code == 3
    assert all("not searched" in theorem["note"] for theorem in result.data["theorems"])


def test_a_huge_shoe_is_undecided(handfoot, sheet):
    result = handfoot("prove", "--rules", sheet("setup.decks = 30"), "--only", "every_larger_hand_opens", "--json")
    assert result.exit_code == 3 and "not searched" in result.data["theorems"][0]["note"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("--only", "melds_are_never_to_small"), SMALL),
        (("--only", "?"), "The topics"),
        (("--rules", "frenzi"), "frenzy"),
    ],
)
def test_bad_input_is_named(handfoot, args, cause):
    result = handfoot("prove", *args)
    assert result.exit_code == 2 and cause in result.stderr


def test_every_theorems_scripts_are_standard_and_give_the_same_verdict(results, tmp_path):
    for result in results.values():
        paths = smtlib.write(tmp_path, result)
        assert len(paths) == len(result.cases) > 0
        for path in paths:
            text = path.read_text()
            assert "(set-info :status unsat)" in text and "(_ " not in text
        assert [verdict_of(path) for path in paths[:2]] == ["unsat"] * len(paths[:2])


def test_a_script_is_satisfiable_without_its_denial(results, tmp_path):
    path = smtlib.write(tmp_path, results["every_larger_hand_opens"])[0]
    given, denial = z3.parse_smt2_file(str(path))
    assert solver.solve(given) is not None and solver.solve(denial) is not None


def test_a_refuted_theorems_script_is_satisfiable(handfoot, plant, tmp_path):
    plant(melds.shape_fault, "meld.size < rules", "meld.size + 1 < rules")
    assert handfoot("prove", "--only", SMALL, "--smt2", tmp_path / "new" / "folder").exit_code == 1
    (path,) = (tmp_path / "new" / "folder").iterdir()
    assert verdict_of(path) == "sat" and "(set-info :status sat)" in path.read_text()


def test_it_replaces_only_its_own_files(handfoot, tmp_path):
    (tmp_path / "notes.smt2").write_text("mine")
    (tmp_path / f"{SMALL}.7.smt2").write_text(f"{smtlib.MARK}\nfrom an earlier run")
    for _ in range(2):
        assert handfoot("prove", "--only", SMALL, "--smt2", tmp_path).exit_code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == [f"{SMALL}.smt2", "notes.smt2"]
    assert (tmp_path / "notes.smt2").read_text() == "mine"


@pytest.mark.parametrize("obstacle", ["file", "folder", "link"])
def test_it_writes_nothing_if_something_else_has_one_of_its_names(handfoot, tmp_path, obstacle):
    path = tmp_path / f"{THEOREMS[-1].name}.smt2"
    {"file": lambda: path.write_text("mine"), "folder": path.mkdir, "link": lambda: path.symlink_to("gone")}[obstacle]()
    result = handfoot("prove", "--smt2", tmp_path)
    assert result.exit_code == 2 and "left alone" in result.stderr
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_is_no_folder(handfoot, sheet):
    path = sheet("mine")
    for folder in (path, path / "below"):
        result = handfoot("prove", "--smt2", folder)
        assert result.exit_code == 2 and re.search("not a (folder|directory)", result.stderr.lower())
    assert path.read_text() == "mine"

import pytest

from ninefold.bots import start_search
from ninefold.engine.block import Block
from ninefold.games import GAMES
from ninefold_tools import cli
from ninefold_tools.benchmarks import speed
from support.games import played


def rows(output):
    """Each position's numbers, by its name."""
    words = [line.replace(",", "").split() for line in output.splitlines()]
    return {
        (row[0], row[1]): [float(word) for word in row[2:]]
        for row in words
        if len(row) > 2 and row[1] in speed.STAGES
    }


def test_it_reports_the_real_searches_of_every_game(capsys):
    assert cli.main(["bench", "--level", "3"]) == 0
    table = rows(capsys.readouterr().out)
    for rules in GAMES:
        for stage, moves in speed.positions(rules.name).items():
            search = start_search(played(rules, moves), 3, 1, Block())
            search.finish()
            assert table[rules.name, stage][:2] == [search.positions, search.depth]


def test_on_the_emulated_pico_the_kernel_far_outruns_bytecode(new_pico, capsys):
    assert cli.main(["bench", "--on", "emulator", "--game", "ultimate", "--level", "5"]) == 0
    output = capsys.readouterr().out
    assert "emulated" in output
    assert len(rows(output)) == 3
    for _, _, _, _, rate, plain, heap in rows(output).values():
        assert rate > 50 * plain > 0
        assert heap > 50_000


def test_it_reaches_a_pico_through_mpremote(repl_pico, capsys):
    from ninefold_sim.emulator import serve

    with serve(repl_pico) as port:
        assert cli.main(["bench", "--port", port, "--game", "classic", "--level", "2"]) == 0
    assert [depth for _, depth, *_ in rows(capsys.readouterr().out).values()] == [2, 2, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"), [("--on pico", "Pico"), ("--on emulator --port COM3", "cannot go with")]
)
def test_a_machine_that_is_not_there_gets_one_message(capsys, arguments, cause):
    assert cli.main(["bench", *arguments.split()]) == 1
    output, error = capsys.readouterr()
    assert output == ""
    assert cause in error

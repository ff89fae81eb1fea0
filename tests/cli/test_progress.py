from types import SimpleNamespace

from rich.console import Console

from dramaloom.cli.progress import Bars


def test_a_bar_moves_while_a_whole_wave_is_being_written():
    bars, console = Bars(), Console(width=80)
    usage = SimpleNamespace(calls=0, reused=0, output_tokens=250)
    bars.opened(SimpleNamespace(usage=usage))
    bars.expected(1000)
    bars.step("scripts", 0, 20)
    with console.capture() as shown:
        console.print(bars._view())
    assert all(part in shown.get() for part in ("0/20", "25%", "left"))

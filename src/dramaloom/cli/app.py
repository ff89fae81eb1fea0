"""The list of commands. Each imports what it needs only when it runs."""

import typer

from dramaloom.cli import (
    checking,
    doctor,
    editing,
    evaluating,
    exchange,
    making,
    rendering,
    slates,
    studio,
)
from dramaloom.cli.options import asks_a_model
from dramaloom.cli.rewording import reworded

app = typer.Typer(
    name="dramaloom",
    help="From an idea to a whole vertical microdrama: logical scripts and continuous shot lists.",
    epilog="Exit status: 0 done, 1 check found errors, 2 bad input, 3 stopped early and resumable.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("make")(asks_a_model(making.make))
app.command("status")(editing.status)
app.command("import")(exchange.import_script)
app.command("export")(exchange.export)
app.command("check")(asks_a_model(checking.check))
app.command("repair")(asks_a_model(checking.repair))
app.command("score")(asks_a_model(evaluating.score))
app.add_typer(evaluating.bench, name="bench")
app.command("render")(reworded(asks_a_model(rendering.render), rendering.HELPS))
app.command("accept")(editing.accept)
app.command("dismiss")(editing.dismiss)
app.command("redo")(asks_a_model(making.redo))
app.command("lock")(editing.lock)
app.command("unlock")(editing.unlock)
app.command("restore")(editing.restore)
app.command("review")(studio.review)
app.command("studio")(asks_a_model(studio.studio))
app.command("slate")(asks_a_model(slates.slate))
app.command("worker")(reworded(asks_a_model(slates.worker), slates.WORKER_HELPS))
app.command("doctor")(asks_a_model(doctor.doctor))

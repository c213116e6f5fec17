"""The command line. Each command imports what it needs, and only the window and its checks load Qt."""

import argparse
import io
import sys
from pathlib import Path
from typing import NoReturn

from dicebeast import __version__
from dicebeast.errors import DicebeastError
from dicebeast.systems import SYSTEMS
from dicebeast.words import capitalised

COMMANDS = ("new", "import", "export", "odds", "simulate", "host")


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one plain sentence."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{capitalised(message)}; see “{self.prog} --help”.\n")


def window_parser() -> Parser:
    parser = Parser(
        prog="dicebeast",
        description="A battle simulator for tabletop monster-battling games.",
        epilog=f"Other commands, each with its own --help: {', '.join(COMMANDS)}.",
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a campaign to open")
    parser.add_argument("--smoke-test", type=Path, metavar="PICTURE.png", help="play a battle and save a picture")
    parser.add_argument("--rules", choices=SYSTEMS, default="same", help="the smoke test's system")
    parser.add_argument("--self-check", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"Dicebeast {__version__}")
    return parser


def command_parser() -> Parser:
    parser = Parser(prog="dicebeast")
    commands = parser.add_subparsers(dest="command")

    def command(name: str, description: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, description=description)
        made.add_argument("file", type=Path, metavar="FILE", help="the campaign")
        return made

    new = command("new", "Make a campaign. Never overwrites a file.")
    new.add_argument("--rules", choices=SYSTEMS, required=True)
    new.add_argument("--preset", default="table", help="table, as-written, adventure, or a template of custom rules")
    new.add_argument("--library", choices=("starter", "gen4", "modern", "none"), default="starter")
    new.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help="a house rule")

    bring = command("import", "Import a table, a team paste, a team file, a rules file or a PBS folder.")
    bring.add_argument("source", type=Path, metavar="SOURCE")
    tables = ("species", "moves", "abilities", "items", "conditions")
    bring.add_argument("--as", dest="what", choices=tables, help="what a table's rows are, if it does not say")
    bring.add_argument("--columns", metavar="NAME,TYPE,…", help="a table's headings, if it has none or unknown ones")

    export = command("export", "Export a table as .csv, the teams as a paste, one trainer's team file, or the rules.")
    export.add_argument("what", choices=(*tables, "teams", "team-file", "rules"))
    export.add_argument("out", type=Path, metavar="OUT")
    export.add_argument("--trainer", metavar="NAME", help="whose team file")
    export.add_argument(
        "--notes",
        action=argparse.BooleanOptionalAction,
        help="the GM's notes; by default a table has them and a team file does not, and a paste never does",
    )

    odds = command("odds", "The exact odds of one creature's moves against another.")
    odds.add_argument("attacker", metavar="ATTACKER", help="a creature or a species")
    odds.add_argument("defender", metavar="DEFENDER", help="a creature or a species")
    odds.add_argument("--move", metavar="NAME", help="any move in the campaign")
    odds.add_argument("--json", action="store_true")

    simulate = command("simulate", "Let the computer play many battles.")
    simulate.add_argument("home", metavar="HOME", help="a trainer, a creature or a species")
    simulate.add_argument("away", metavar="AWAY", help="a trainer, a creature or a species")
    simulate.add_argument("--battles", type=int, default=1000, metavar="N")
    simulate.add_argument("--seed", default="1", metavar="S")
    simulate.add_argument("--jobs", type=int, metavar="J", help="worker processes; by default, one a core")
    simulate.add_argument("--json", action="store_true")

    host = command("host", "Run a battle for players' phones, with no window, until it is interrupted.")
    host.add_argument("--encounter", metavar="NAME", help="start this; by default, resume the battle last open")
    host.add_argument("--address", default="127.0.0.1", metavar="IP", help="by default only this computer can join")
    host.add_argument("--port", type=int, metavar="N", help="0 picks a free one")
    host.add_argument("--json", action="store_true")
    return parser


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe cannot spell every name.
        sys.stdout.reconfigure(errors="replace")
    try:
        if argv and argv[0] in COMMANDS:
            run_command(command_parser().parse_args(argv))
            return 0
        return run_window(window_parser().parse_args(argv))
    except DicebeastError as error:
        print(error, file=sys.stderr)
    except KeyboardInterrupt:
        print("Stopped before it was finished.", file=sys.stderr)
    except BrokenPipeError:
        pass  # whatever was reading, such as `head`, has had enough
    except OSError as error:
        print(f"“{error.filename}” could not be read or written: {error.strerror}.", file=sys.stderr)
    return 1


def run_command(args: argparse.Namespace) -> None:
    if args.command == "new":
        from dicebeast_desktop.cli.new import new_campaign

        new_campaign(args.file, args.rules, args.preset, args.library, args.set)
    elif args.command == "import":
        from dicebeast_desktop.cli.exchange import import_file

        import_file(args.file, args.source, args.what, args.columns)
    elif args.command == "export":
        from dicebeast_desktop.cli.exchange import export_file

        export_file(args.file, args.what, args.out, args.trainer, args.notes)
    elif args.command == "host":
        from dicebeast_desktop.cli.host import host

        host(args.file, args.encounter, args.address, args.port, args.json)
    elif args.command == "odds":
        from dicebeast_desktop.cli.lab import print_odds

        print_odds(args.file, args.attacker, args.defender, args.move, args.json)
    else:
        from dicebeast_desktop.cli.lab import print_simulation

        print_simulation(args.file, args.home, args.away, args.battles, args.seed, args.jobs, args.json)


def run_window(args: argparse.Namespace) -> int:
    from dicebeast_desktop.cli.qt_check import check_qt_can_start

    check_qt_can_start()
    if args.smoke_test:
        from dicebeast_desktop.cli.smoke import smoke_test

        smoke_test(args.smoke_test, args.rules)
        return 0
    if args.self_check:
        from dicebeast_desktop.cli.self_check import self_check

        self_check()
        return 0
    from dicebeast_desktop.shell.app import run

    return run(args.file)

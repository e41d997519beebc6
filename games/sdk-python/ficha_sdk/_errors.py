"""Words an uncaught error for the log. The host heads its report with the last line."""

import os
import sys
from traceback import StackSummary, TracebackException

_HEADING = "Traceback (most recent call last):\n"
_SDK = os.path.dirname(__file__) + os.sep
# Where componentize-py mounts the project's folder during the build.
_PROJECT = "/0/"
_NO_CODEC = "unknown encoding: "


def report(error: BaseException) -> str:
    """The usual traceback, whose last line is the error's name and its whole message."""
    described = TracebackException.from_exception(error)
    own = [frame for frame in described.stack if not frame.filename.startswith(_SDK)]
    # A bad return value fails in the SDK alone, whose frames then say which call returned it.
    described.stack = StackSummary.from_list(own) or described.stack
    whole = "".join(described.format()).replace(f'File "{_PROJECT}', 'File "')
    if not whole.startswith(_HEADING):
        whole = _HEADING + whole

    # A syntax error's indented lines show its place, and are no part of its message.
    ending = "".join(part for part in described.format_exception_only() if part[:1] != " ")
    message = " ".join(ending.split())
    if remedy := _remedy(error):
        message += f" (a running game has no files: {remedy})"
    return f"{whole.removesuffix(ending)}{message}\n"


def _remedy(error: BaseException) -> str | None:
    if isinstance(error, FileNotFoundError):
        return "read it at the top of game.py"
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f"put `import {error.name}` at the top of game.py"
    if isinstance(error, ImportError) and hasattr(sys.modules.get(error.name or ""), "__path__"):
        return "if it is a module, import it at the top of game.py"
    if type(error) is LookupError and str(error).startswith(_NO_CODEC):
        return f'put `codecs.lookup("{str(error).removeprefix(_NO_CODEC)}")` at the top of game.py'
    return None

"""Words an uncaught error for the log. The host heads its report with the last line."""

import os
import sys
from traceback import FrameSummary, StackSummary, TracebackException

_HEADING = "Traceback (most recent call last):\n"
_SDK = os.path.dirname(__file__) + os.sep
# Where componentize-py mounts the project's folder during the build.
_PROJECT = "/0/"
_NO_CODEC = "unknown encoding: "


def report(error: BaseException, method: object) -> str:
    """The usual traceback, whose last line is the error's name and its whole message.

    A wrong return value fails in the SDK alone, and is blamed on `method`, which returned it.
    """
    described = TracebackException.from_exception(error)
    frames = list(described.stack)
    own = [frame for frame in frames if not frame.filename.startswith(_SDK)]
    if not own and (code := getattr(method, "__code__", None)):
        own = [FrameSummary(code.co_filename, code.co_firstlineno, code.co_name)]
    described.stack = StackSummary.from_list(own or frames)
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

"""Python's errors in words that a beginner can act on, in English and Spanish."""

import re
from traceback import TracebackException

from ficha_sdk import Bot, SimpleGame
from ficha_sdk._checks import in_spanish

# Each a pattern for the error's headline, and then its English and its Spanish. With no English,
# Python's own is clear enough.
_CAUSES = [
    (
        r"SyntaxError: expected '(.*)'",
        'Syntax error: a "{0}" is missing.',
        'Error de sintaxis: falta un "{0}".',
    ),
    (
        r"SyntaxError: '(.)' was never closed",
        'Syntax error: this "{0}" is never closed.',
        'Error de sintaxis: este "{0}" nunca se cierra.',
    ),
    (
        r"SyntaxError: (?:unmatched|closing parenthesis) '(.)'",
        'Syntax error: this "{0}" does not match a bracket before it.',
        'Error de sintaxis: este "{0}" no corresponde a ninguno abierto antes.',
    ),
    (
        r"SyntaxError: unterminated",
        "Syntax error: a quote is not closed.",
        "Error de sintaxis: hay unas comillas sin cerrar.",
    ),
    (r"SyntaxError: .*forgot a comma", "", "Error de sintaxis. ¿Falta una coma?"),
    (r"SyntaxError: .*'=='", "", 'Error de sintaxis. Para comparar, escriba "==".'),
    (r"SyntaxError: invalid character '(.)'", "", 'Error de sintaxis: "{0}" no vale aquí.'),
    (
        r"SyntaxError: invalid syntax$",
        "Syntax error, here or just before.",
        "Error de sintaxis, aquí o justo antes.",
    ),
    (r"SyntaxError: (.*)", "", "Error de sintaxis ({0})."),
    (r"IndentationError: expected an", "", "Esta línea debe llevar más sangría que la anterior."),
    (r"IndentationError", "", "La sangría de esta línea no coincide con la de las anteriores."),
    (r"TabError", "", "La sangría mezcla tabuladores y espacios. Use solo espacios."),
    (
        r"ModuleNotFoundError: No module named '(.*?)'",
        'There is no module "{0}". A game in one file can import ficha_sdk, and standard modules '
        "such as math and random.",
        'No existe el módulo "{0}". Un juego de un solo archivo puede importar ficha_sdk, y '
        "módulos estándar como math y random.",
    ),
    (
        r"ImportError: cannot import name '(.*?)' from '(.*?)'",
        'The module "{1}" has no "{0}".',
        'El módulo "{1}" no tiene "{0}".',
    ),
    (r"NameError: name '(.*?)'", '"{0}" is not defined.', '"{0}" no está definido.'),
    (
        r"UnboundLocalError: .*?'(.*?)'",
        '"{0}" is used before it has a value. Did you mean "self.{0}"?',
        '"{0}" se usa antes de darle un valor. ¿Quiso decir "self.{0}"?',
    ),
    (
        r"AttributeError: (?:module |type object )?'(.*?)'.* has no attribute '(.*?)'",
        '{0} has no "{1}".',
        '{0} no tiene "{1}".',
    ),
    (
        r"TypeError: (\S+\(\)) takes (\d+) positional arguments? but (\d+)",
        "{0} has too few parameters: it needs {2}, and has {1}. Is self, or another, missing?",
        "{0} tiene pocos parámetros: necesita {2}, y tiene {1}. ¿Falta self, o algún otro?",
    ),
    (
        r"TypeError: \S+__init__\(\) missing .*: 'setup'",
        'Write "super().__init__(setup)", and give export_game the class with no brackets.',
        'Escriba "super().__init__(setup)", y dé a export_game la clase sin paréntesis.',
    ),
    (r"TypeError: (\S+\(\)) missing .*: (.*)", "", "A la llamada de {0} le falta {1}."),
    (r"TypeError: (\S+\(\)) got an unexpected .*?('.*?')", "", "{0} no tiene el parámetro {1}."),
    (
        r"TypeError: Can't instantiate abstract class (\S+) .*? ('.*')",
        "{0} needs the method {1}.",
        "{0} necesita el método {1}.",
    ),
    (r"TypeError: '(.*)' object is not callable", "", "Un valor de tipo {0} no se puede llamar."),
    (r"TypeError: '(.*)' object is not subscriptable", "", "Un valor de tipo {0} no admite [...]."),
    (r"TypeError: '(.*)' object is not iterable", "", "Un valor de tipo {0} no se puede recorrer."),
    (r"TypeError: unsupported .* for (.*): (.*) and (.*)", "", "{0} no se aplica a {1} y {2}."),
    (r"TypeError: can only concatenate str", "", "A un texto solo se le suma otro. Use str(...)."),
    (
        r"IndexError",
        "The index is outside the list. Is a row or a column off the board?",
        "El índice se sale de la lista. ¿Hay una fila o columna fuera del tablero?",
    ),
    (r"KeyError: (.*)", "There is no key {0}.", "No existe la clave {0}."),
    (r"ZeroDivisionError", "", "Hay una división entre cero."),
    (
        r"RecursionError",
        "The calls go too deep. Does a function call itself without end?",
        "Hay demasiadas llamadas anidadas. ¿Una función se llama a sí misma sin fin?",
    ),
    (
        r"SystemExit",
        "A game does not exit. End its match instead, as with self.win() or self.lose().",
        "Un juego no usa exit. Termine la partida, por ejemplo con self.win() o self.lose().",
    ),
    (
        r"EOFError",
        "A game cannot wait in input(). Its keys arrive in the method press, or input.",
        "Un juego no puede esperar en input(). Las teclas llegan al método press, o a input.",
    ),
    (
        r"FileNotFoundError",
        "A game in one file can read no other. Put the data in its source.",
        "Un juego de un solo archivo no puede leer otros. Ponga los datos en su código.",
    ),
]
_GUESS = re.compile(r"\. Did you mean:? '(.*?)'.*\?$")
_FORGOTTEN_IMPORT = re.compile(r"Did you forget to import '(.*?)'")


def headline_of(error: BaseException) -> str:
    """The error's name and message on one line, with Python's guess at a misspelt name."""
    parts = TracebackException.from_exception(error).format_exception_only()
    # A syntax error's indented lines show its place, and are no part of its message.
    line = " ".join("".join(part for part in parts if part[:1] != " ").split())
    return line.encode("utf-8", "replace").decode()


def cause_of(error: BaseException) -> tuple[str, str]:
    """Why the game stopped, in English and in Spanish."""
    if spanish := in_spanish(error):
        return _sentence(str(error)), _sentence(spanish)
    owner = error.obj if isinstance(error, AttributeError) else None
    if isinstance(owner, SimpleGame) and not hasattr(owner, "dice"):
        return (
            '__init__ must begin with "super().__init__(setup)".',
            '__init__ debe empezar con "super().__init__(setup)".',
        )
    if isinstance(error, AttributeError) and isinstance(owner, dict) and error.name in owner:
        return (
            f'This is a dict, so write ["{error.name}"] in place of .{error.name}',
            f'Esto es un dict, así que escriba ["{error.name}"] en vez de .{error.name}',
        )
    if isinstance(owner, Bot) and not hasattr(owner, "dice"):
        return (
            '__init__ must begin with "super().__init__(seating)".',
            '__init__ debe empezar con "super().__init__(seating)".',
        )
    headline = headline_of(error)
    english, spanish = _translated(_GUESS.sub("", headline))
    if guess := _GUESS.search(headline):
        return f'{english} Did you mean "{guess[1]}"?', f'{spanish} ¿Quiso decir "{guess[1]}"?'
    if module := _FORGOTTEN_IMPORT.search(headline):
        return f'{english} Add "import {module[1]}".', f'{spanish} Añada "import {module[1]}".'
    return english, spanish


def _translated(headline: str) -> tuple[str, str]:
    for pattern, english, spanish in _CAUSES:
        if found := re.match(pattern, headline):
            return english.format(*found.groups()) or _sentence(headline), spanish.format(
                *found.groups()
            )
    return _sentence(f"The game raised {headline}"), _sentence(f"El juego lanzó {headline}")


def _sentence(text: str) -> str:
    """Its first word may be a name in the game's code, so it keeps its case."""
    return text if text.endswith((".", "?")) else f"{text}."

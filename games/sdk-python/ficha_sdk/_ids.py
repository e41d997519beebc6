"""Ids for those who give none."""

import re
import unicodedata


def id_of_class(name: str) -> str:
    """`CoinHunt` gives `coin-hunt`."""
    # Without its tilde, "año" would be another word.
    spelt = unicodedata.normalize("NFD", re.sub("([ñÑ])", r"\1i", name))
    return re.sub(r"([a-z\d])([A-Z])", r"\1-\2", spelt.encode("ascii", "ignore").decode()).lower()

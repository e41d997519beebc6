"""The Python runtime: the SDK and the usual modules, in a component that is handed a game's source.

componentize-py runs this once, and keeps the interpreter's memory as it then is.
"""

import gc

from ficha_sdk import _exports

from . import bots, chance, library
from .driver import SourceDriver

library.load()
chance.take_over_random()
_exports.driver = _driver = SourceDriver()
globals().update({each.__name__: each for each in _exports.interfaces(_driver)})
Player = bots.interface(_driver)
# So that no collection in a match goes through all this.
gc.collect()
gc.freeze()

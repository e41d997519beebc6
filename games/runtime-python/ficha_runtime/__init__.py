"""The Python runtime: the SDK and the usual modules, in a component that is handed a game's source.

componentize-py runs this once, and keeps the interpreter's memory as it then is.
"""

import gc

from ficha_sdk import _exports

from . import chance, library
from .driver import SourceDriver

library.load()
chance.take_over_random()
_exports.driver = SourceDriver()
globals().update({each.__name__: each for each in _exports.interfaces(_exports.driver)})
# So that no collection in a match goes through all this.
gc.collect()
gc.freeze()

compiling = Compiling { $name }...
list-bundled = bundled
list-replaces = { $path } (replaces the bundled game)
list-broken = Broken: { $path }: { $error }
list-changing = This file is still being written; try again in a moment.

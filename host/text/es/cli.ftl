compiling = Compilando { $name }...
list-bundled = incluido
list-replaces = { $path } (reemplaza al juego incluido)
list-broken = Dañado: { $path }: { $error }
list-changing = Este archivo todavía se está escribiendo; inténtelo de nuevo en un momento.

## Help for the command line. The English is in its definition.

usage-ficha = Una sala de juegos para la terminal, cuyos juegos son componentes WebAssembly aislados. Sin comando, abre el menú.
usage-any-lines = Usar texto corrido; es lo normal si la entrada o la salida no es una terminal
usage-any-lang = El idioma, es o en [por omisión: el de los ajustes, o el del sistema]
usage-any-ascii = Dibujar solo con caracteres ASCII
usage-any-games = Ofrecer también los juegos de esta carpeta; se puede repetir
usage-any-game = El id de un juego, o la ruta de un archivo .wasm
usage-any-mode = El modo que se inicia
usage-any-seed = La semilla de todo el azar de la partida [por omisión: una nueva]
usage-any-set = Elegir una opción del modo; se puede repetir
usage-list = Listar los juegos, y cada archivo dañado con su motivo
usage-list-json = Imprimir una lista de objetos con id, title, source y error
usage-run = Jugar sin pantalla, con comandos de guion desde la entrada estándar
usage-run-record = Escribir una grabación, que incluye el juego
usage-completions = Imprimir el autocompletado para un shell
usage-completions-shell = El shell
usage-man = Imprimir la página de manual
usage-help = Mostrar esta ayuda, o la de un comando
usage-any-help = Mostrar la ayuda
usage-any-version = Mostrar la versión
usage-word-usage = Uso
usage-word-commands = Comandos
usage-word-arguments = Argumentos
usage-word-options = Opciones
usage-word-default = por omisión
usage-word-values = valores

### What the first frame and every frame of a match say. It is read before the other files.

## The main menu

main-title = Elija un juego:
main-account = Cuenta
main-account-of = Cuenta: { $name }
main-account-detail = Inicie sesión para que sus puntajes lleven su nombre. Es opcional.
main-settings = Ajustes
main-settings-detail = Idioma, aspecto, sonido y teclas.
main-replacement = { $title } (reemplaza al juego incluido)
main-replacement-detail = Reemplaza al juego incluido y tiene sus propios puntajes. { $summary } ({ $path })
main-broken = { $name } (no se abre)
main-unknown-detail = Todavía sin compilar.
menu-empty-answer = No escribió nada. Las opciones son: { $known }.
menu-wrong-answer = "{ $typed }" no es una opción. Las opciones son: { $known }.
lobby-quit = Salir

## Keys

keys-move = Mover
keys-pause = pausa
keys-help = ayuda
keys-hint = pista
keys-rewind = deshacer
keys-choose = elegir
keys-open = abrir
keys-quit = salir
keys-demo = demostración
keys-stop-demo = detener la demostración

## Whose a game is

credit-author = de { $author }
credit-version = versión { $version }
several-such-games = Varios juegos tienen el id "{ $name }". Indique uno de estos: { $known }.
report-other-rules = { $table }, con la edición { $edition } de las reglas

## Searching

search-entry = Buscar ({ $count } juegos)
search-entry-detail = Por título o autor, o los que más se juegan.
search-title = Todos los juegos
search-label = Buscar:
search-all = Todos
search-recent = Recientes
search-most-played = Más jugados
search-by-author = Por autor
search-count = { $count ->
        [one] 1 juego
       *[other] { $count } juegos
    }
search-more = Mostrar más
search-lines = { $count }. Escriba un número, o palabras que buscar.
keys-order = orden

## Downloading

more-title = Más juegos
more-detail = Instale juegos de un servidor de ficha, o de un catálogo en la web.
more-text = Indique la dirección de un servidor de ficha o de un catálogo. Elija allí un juego para instalarlo. Se ejecutará aislado, como todos.
more-address = Dirección:
more-from = Juegos para instalar de { $site }
waiting-download = Descargando
add-choose = { $count ->
        [0] Ese catálogo no tiene juegos que se puedan instalar.
       *[other] Eso es un catálogo de varios juegos. Ejecute la línea del que quiera.
    }
download-no-address = "{ $typed }" no es una dirección web. Una se escribe como http://EQUIPO:8080.
download-no-host = Ningún equipo se llama { $host }. Revise la dirección y su conexión.
download-no-answer = { $host } no responde en ese puerto. ¿Está en marcha su servidor?
download-not-found = No hay nada que instalar en esa dirección (error 404). Los juegos que trae ficha no se instalan.
download-private = El sitio no entrega eso sin iniciar sesión. Descargue el archivo en un navegador, y agréguelo.
download-status = El sitio respondió con el error { $status }.
download-redirects = El sitio redirigió más de { $limit } veces, como en un bucle.
download-downgraded = El sitio lleva de HTTPS a HTTP sin cifrar, donde el archivo se podría alterar.
download-tls = Falló la conexión segura ({ $reason }). Con un servidor de ficha que tiene su propio certificado, use el enlace que empieza por http://.
download-too-slow = La descarga superó el límite de { $limit } s (limits.download_seconds).
download-too-large = El archivo supera el límite de { $limit } MiB (limits.component_mib).
download-cut = La descarga se cortó, así que no se instaló nada. Inténtelo de nuevo.
download-failed = Falló la descarga: { $reason }
download-page = Eso es una página web, no un juego. Use la dirección del archivo mismo, que suele llamarse "raw".
download-wrong-hash = El archivo no tiene el hash SHA-256 indicado, así que no se instaló nada.
download-no-catalogue = No hay un catálogo de juegos en esa dirección.
download-bad-catalogue = Eso no es un catálogo válido ({ $reason }).
download-not-listed = Ese catálogo no incluye "{ $name }".
download-not-offered = Este juego se puede jugar en su sitio, pero no leer ni copiar.
update-replaces = { $new } reemplaza a { $old }.
update-older-match = Esta partida sigue con la versión anterior del juego. Una nueva tendrá la última.
update-other-title = Para tener los dos, dé a uno de ellos otro id.
update-replaces-same = Reemplaza a un archivo anterior de { $old }.
update-new-rules = Sus reglas cambiaron, así que sus tablas empiezan de nuevo. Las anteriores aún se pueden leer.
update-current = { $game } está al día.
update-other-game = Esa dirección tiene ahora otro juego, "{ $id }", así que se conservó el suyo.
update-none = No se ha agregado ningún juego por su dirección, así que no hay nada que actualizar.
update-not-downloaded = "{ $name }" no se agregó por su dirección. Agregue su nuevo archivo con "ficha add".
update-failed = Juegos que no se pudieron actualizar, y quedan como estaban: { $count }.

## Uploading

waiting-upload = Comprobando su juego
upload-off = Este servidor no admite juegos de sus jugadores.
upload-needs-login = Inicie sesión para subir un juego propio.
upload-needs-link = Su clave SSH no está vinculada a una cuenta. Conéctese sin comando, inicie sesión en Cuenta y acepte vincular la clave.
upload-no-terminal = El archivo llega por la entrada estándar, así que quite -t: ssh EQUIPO publish < ARCHIVO
upload-in-match = Vuelva al menú para subir un juego.
upload-empty = El archivo está vacío. Por SSH va después de "<", como en: ssh HOST publish < ARCHIVO
upload-too-slow = El archivo no llegó entero y a tiempo. Inténtelo de nuevo.
upload-done = { $game } es ahora su borrador "{ $id }". Juéguelo con:
upload-way = {"  "}{ $way }
upload-how-to-share = Solo usted ve esta versión. Para compartirla, publíquela con --share, o abra Mis juegos en el menú.
limit-upload-size = El archivo supera el límite de { $limit } MiB de este servidor.
limit-upload-at-once = Su último archivo aún se está comprobando. Inténtelo de nuevo en un momento.
limit-uploads-waiting = El servidor tiene en espera su límite de { $limit } archivos. Inténtelo de nuevo en un momento.
limit-uploads = Llegó al límite de { $limit } archivos en { $seconds } s. Inténtelo más tarde.
limit-upload-time = Comprobar sus archivos agotó el límite de { $limit } s en { $seconds } s. Inténtelo más tarde.
limit-games = Ya tiene el límite de { $limit } juegos. Borre uno en Mis juegos.
limit-all-uploads = Los { $limit } MiB del servidor para juegos están llenos. Borre uno suyo, o avise a quien lo administra.

## A player's own games

own-title = Mis juegos
own-detail = Escriba un juego o un bot en cualquier editor de texto, y pruébelo aquí.
own-by-ssh = Para subir un archivo .js, .py o .wasm: { $command } publish < ARCHIVO
own-by-page = Para subir un archivo .js, .py o .wasm, suéltelo en la página principal de este servidor.
own-starter = Un juego para empezar (.{ $extension })
own-unknown = No tiene ningún juego "{ $id }".
own-private = Un borrador, que solo usted puede jugar.
own-submitted = Espera la aprobación de quien administra el servidor. Después podrán jugarlo los demás.
own-submitted-earlier = Una versión anterior espera aprobación. Solo usted puede jugar este borrador.
own-shared = Todos pueden jugarlo.
own-shared-earlier = Todos pueden jugar una versión anterior. Solo usted puede jugar este borrador.
own-public = Ya todos pueden jugar { $name }.
own-approved = Se aprobó su juego "{ $id }".
own-withdrawn = Se retiró su juego "{ $id }". Usted conserva el borrador.
own-try = Probarlo: { $mode }
own-share = Compartirlo
own-share-again = Compartir esta versión
own-share-detail = Que todos en este servidor puedan jugarlo, con su nombre.
own-stop-sharing = Dejar de compartirlo
own-offer = Ofrecer su código
own-stop-offering = Dejar de ofrecer su código
own-offer-detail = Mientras se ofrezca y el juego esté compartido, cualquiera puede leerlo, copiarlo e instalarlo.
own-delete = Borrarlo
own-delete-text = Esto borra del servidor todas las versiones de "{ $id }". Conserve su propio archivo, pues no se puede deshacer. Sus jugadores conservan sus resultados.
own-deleted = Se borró "{ $id }".
source-title = Código fuente
source-install = Para instalarlo en su equipo: ficha add { $link }
source-download = Descargarlo

## The operator

admin-no-games = Ninguna cuenta ha compartido un juego.
admin-game-waiting = espera aprobación
admin-game-public = público
admin-game-offered = público, con su código
admin-game-name = "{ $name }" no es el juego de una cuenta. Escríbalo como NOMBRE/ID, igual que "ficha admin games".
admin-not-waiting = { $name } no espera aprobación.
admin-not-shared = { $name } no está compartido.
admin-game-changed = { $name } cambió desde que lo listó. Ejecute "ficha admin games" y revíselo de nuevo.
admin-withdrawn = Se retiró { $name }.
column-file = Archivo

## A class

column-student = Estudiante
column-mark = Nota
column-out-of = Sobre
column-first-failure = Primer fallo
column-password = Contraseña
column-edition = Edición
column-practice = Práctica
class-exists = (ya tiene una cuenta)
class-twice = Está dos veces en la lista. Distíngalos, por ejemplo con una inicial.
class-empty = { $path } no tiene nombres.
class-saved = Resultados guardados: { $count }.
grade-none = { $path } no tiene entregas. Indique una carpeta o un archivo .zip, con un archivo o una carpeta por estudiante.
grade-missing = No se entregó un juego: no hay ningún archivo.
grade-not-built = El proyecto no tiene un archivo .wasm, y ficha no ejecuta órdenes de compilación ajenas. Pida lo que genera "ficha build".
grade-several = Varios archivos podrían ser el juego: { $files }. Deje solo uno.
grade-bad-zip = { $name } no se puede descomprimir ({ $reason }).
grade-zip-too-large = { $name } contiene más del límite de { $limit } MiB o { $files } archivos.
grade-no-golden = No existe { $path }. Créelo con su propia solución: ficha test GUIONES --game SOLUCIÓN --bless
grade-other-files = No se entregó ningún archivo .js, .py ni .wasm, solo: { $files }.
class-bad-lines = No se creó ninguna cuenta. Líneas por corregir: { $count }.
class-file-exists = { $path } ya existe, y puede tener contraseñas anteriores, así que no se creó ninguna cuenta. Indique un archivo nuevo.
class-no-results = Ninguna cuenta tiene resultados en "{ $name }".
class-won = ganada
class-lost = perdida
class-drawn = empatada
class-finished = terminada
add-no-scheme = No existe el archivo { $path }. Si es una dirección, empiécela con http:// o https://.
mistake-in = { $file }:{ $line }: { $cause }
draft-logged = Registro: { $line }

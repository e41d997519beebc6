## The database

store-unusable = No se puede usar { $path }: { $reason }
store-damaged = el archivo está dañado.
store-damaged-copy = el archivo está dañado, y se dejó como está. "ficha restore" recupera la copia del { $date }.
store-damaged-no-copy = el archivo está dañado, y se dejó como está. No hay copia diaria: recupere un respaldo con "ficha restore CARPETA", o aparte el archivo para empezar con uno vacío.
store-newer = tiene el formato { $version }, de una versión más nueva que esta, que conoce el { $newest }. Queda intacto; actualice ficha.
store-disk-failed = el disco está lleno o está fallando.
store-read-only = el archivo o su carpeta es de solo lectura.
store-cannot-open = no se puede abrir; revise sus permisos, los de su carpeta y el límite de archivos abiertos.
store-busy = otro programa lo mantiene bloqueado.
store-begun-anew = { $path } faltaba o estaba vacío, así que no tiene cuentas ni resultados. "ficha restore" recupera la copia del { $date }.
recordings-lost = { $count ->
        [1] Se borró su grabación más antigua
       *[other] Se borraron sus { $count } grabaciones más antiguas
    }, porque se llenó el espacio para grabaciones. Los resultados se conservan.

## Backups

backup-done = Los ajustes, los juegos y los datos se copiaron a { $path }.
backup-in-the-way = { $path } ya existe. Indique una carpeta nueva o vacía.
backup-nothing = No hay nada que respaldar: { $path } no tiene cuentas, resultados ni partidas guardadas.
backup-among-games = { $path } está dentro de la carpeta de juegos, que también se copia. Indique una carpeta en otro lugar.
backup-leaves-out = { $path }, que se nombra en config.toml, no está en la copia. Cópielo usted.
restore-done = Se restauró { $source }.
restore-replaced = Lo que se reemplazó está en { $path }.
restore-no-backup = { $path } no es una carpeta hecha con "ficha backup" ni una copia de la base de datos.
restore-no-copy = Todavía no hay ninguna copia diaria. Indique una carpeta hecha con "ficha backup".
restore-while-serving = Hay un servidor en marcha con esta carpeta de datos. Deténgalo primero; no se cambió nada.

## Accounts

username-empty = El nombre de usuario no puede estar vacío.
username-too-long = Un nombre de usuario puede tener hasta { $limit } caracteres; los de doble ancho cuentan por dos.
username-invisible = Un nombre de usuario no puede tener caracteres de control ni invisibles.
username-taken = El nombre de usuario "{ $name }" ya está en uso.
username-reserved = El nombre de usuario "{ $name }" está reservado para jugadores sin cuenta; elija otro.
username-unknown = No existe ninguna cuenta con el nombre "{ $name }".
password-empty = La contraseña no puede estar vacía.
password-wrong = La contraseña es incorrecta.
passwords-differ = Las contraseñas no coinciden. Inténtelo de nuevo.
password-not-hashed = No se pudo comprobar ni proteger la contraseña: { $reason }

## Saves

save-in-use = Esa partida se está jugando en otra ventana.
saves-at-limit = Tiene otras { $limit } partidas guardadas de este modo. Si no termina alguna, al empezar otra se borrará la más antigua.
save-ticket-mended = El archivo .ticket de la partida guardada { $path } estaba dañado, y se reconstruyó a partir de ella.
component-missing = Aquí no está la versión de "{ $game }" que hizo esta grabación. Expórtela donde se jugó, con "ficha replay ARCHIVO --export SALIDA".

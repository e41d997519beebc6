## The database

store-unusable = No se puede usar { $path }: { $reason }
store-damaged = el archivo está dañado.
store-newer = tiene el formato { $version }, de una versión más nueva que esta, que conoce el { $newest }. Queda intacto; actualice ficha.
store-disk-failed = el disco está lleno o está fallando.
store-read-only = el archivo o su carpeta es de solo lectura.
store-cannot-open = no se puede abrir; revise sus permisos, los de su carpeta y el límite de archivos abiertos.
store-busy = otro programa lo mantiene bloqueado.
store-set-aside = La base de datos de cuentas y resultados estaba dañada. Quedó en { $path }, y se creó una nueva con lo que se pudo leer. Puede que falten cuentas o resultados, o que tengan errores.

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

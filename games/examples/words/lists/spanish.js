// Common Spanish words of five letters. They keep their accents, to be shown at the end.

export default `
abajo abeja abril abrir acero actor adiós agudo ahora ajeno álbum aldea altar amigo ancho ancla
andar ángel ánimo antes añejo apodo apoyo araña árbol arder arena aroma arroz asado atlas atrás
audaz autor avena avión aviso ayuda bahía baile bajar balón balsa banco banda bañar barba barco
barro beber bello besar bolsa bomba borde bravo brazo breve brisa broma bruja bueno burro cable
cabra cacao caído caldo calle calma calor campo canal canoa canto cañón capaz carga carne carro
carta casco causa cazar cebra cenar cerca cerdo cerro chico chile cielo cifra cinco cinta circo
cisne claro clase clave clavo clima cobre coche cofre color comer común conde copia coral corte
corto costa crear creer crema cruce cuero cueva culpa curso curva danza deber débil decir dejar
denso deseo deuda dicha dieta disco doble dolor drama ducha dueño dulce durar enero enojo entre
envío error etapa éxito fácil falda falso falta farol favor fecha feliz feria fibra ficha fiera
final finca firma flaco flota fondo forma frase freno fresa fruta fuego fuera furia gallo ganar
ganso garra gasto gente gesto girar globo golpe gorra gorro goteo grado grano grave gripe grito
grupo guapo guiño gusto haber hábil hacer hacha hasta hielo hogar hongo honor horno hotel hueco
hueso huevo humor ideal igual jabón jamón jarra jaula joven juego jugar junio junto justo labio
lápiz largo lavar leche lejos lento letra libre libro líder limón lindo línea lista listo llama
llano llave lleno local lucha luego lugar lunes madre magia mango manta marca marco marea marzo
mayor medio medir mejor melón menor menos mente metal meter metro miedo mirar mismo mitad monte
moral morir mosca motor mover mucho mujer mundo museo nacer nadar nadie naipe nariz negro nieto
nieve niñez nivel noble noche norte novia nueve nuevo nunca oasis obvio oeste oliva ópera orden
oreja otoño oveja padre pagar palma panal papel pared parte pasar paseo pasta pasto patio pausa
pecho pedal pedir peine pelea perla perro pesca piano pieza pinza pista plano plata plato playa
plaza plomo pluma pobre poder poema poeta pollo polvo poner prado presa primo prisa pulga pulpo
punta punto puñal queja queso radio rango ratón razón regla reina reloj resto rezar riego riñón
ritmo rival roble rodar rollo rubio rueda ruido rumbo saber sabio sabor sacar salir salón salsa
salto salud santo secar selva señal señor serie serio siete siglo signo silla sitio sobre solar
sonar soñar sordo suave subir sucio suelo sueño sumar tabla talla tarde tarea techo tecla tejer
temor tener tenis texto tigre tinta tirar tocar tomar tonto toque torre torta total traer traje
trato tribu trigo trono tropa trozo truco tumba túnel turno único unión usado vacío valle valor
vapor veloz venir venta verbo verde verso viaje viejo vista vivir volar votar vuelo yegua yerno
zanja zorro zurdo
`;

// QuickJS's errors in words that a beginner can act on, in English and Spanish.

import * as ficha from "../../sdk-js/ficha_sdk/index.js";
import { nearest } from "./spelling.js";

/** @typedef {{ source: string, line: string, column: number }} Context */
/** @typedef {[english: string, spanish: string, clue?: string]} Cause */

const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
// prettier-ignore
const OF_OTHER_HOSTS = [
  "alert", "document", "fetch", "Intl", "localStorage", "process", "prompt", "require",
  "setInterval", "setTimeout", "structuredClone", "window",
];

/** @type {[RegExp, (found: string[], context: Context) => Cause][]} */
const CAUSES = [
  [
    /^SyntaxError: Could not find export '(.*)' in module '(.*)'/,
    ([name, module]) => {
      const from = module.startsWith("ficha:") ? "ficha" : module;
      const cause = withGuess(
        [`"${from}" exports no "${name}".`, `"${from}" no exporta "${name}".`],
        name,
        Object.keys(ficha),
      );
      return [cause[0], cause[1], name === "default" ? "import " : name];
    },
  ],
  [
    /^SyntaxError: (?:expecting '(.*)'|Unexpected (?:token|identifier) '?(.*?)'?$)/,
    ([wanted, found], { line }) =>
      wanted === undefined ? unexpected(found) : missing(wanted, line),
  ],
  [/^SyntaxError: unexpected token in expression: '(.*)'/, ([found]) => unexpected(found)],
  [
    /^SyntaxError: (?:unexpected end of string|Unterminated string)/,
    () => [
      "Syntax error: a quote is not closed.",
      "Error de sintaxis: hay unas comillas sin cerrar.",
    ],
  ],
  [
    /^SyntaxError: invalid redefinition/,
    () => [
      "Syntax error: this name is declared twice.",
      "Error de sintaxis: este nombre está declarado dos veces.",
    ],
  ],
  [
    /^SyntaxError: invalid assignment left-hand side/,
    () => [
      'Syntax error: this cannot be assigned to. To compare, write "===".',
      'Error de sintaxis: a esto no se le puede asignar un valor. Para comparar, escriba "===".',
    ],
  ],
  [
    /^SyntaxError: invalid property name/,
    () => [
      'Syntax error, here or before. Is a "}" missing?',
      'Error de sintaxis, aquí o antes. ¿Falta una "}"?',
    ],
  ],
  [
    /^SyntaxError: unexpected character/,
    () => [
      "Syntax error: a character cannot be used here. Quotes must be straight ones.",
      "Error de sintaxis: hay un carácter que no vale aquí. Las comillas deben ser rectas.",
    ],
  ],
  [
    /^SyntaxError: super\(\) is only valid/,
    () => [
      'super() belongs in the method "constructor". Is its name misspelt?',
      'super() va en el método "constructor". ¿Está mal escrito su nombre?',
    ],
  ],
  [
    /^SyntaxError: (.*)/,
    ([detail]) => [
      `Syntax error, here or just before (${detail}).`,
      `Error de sintaxis, aquí o justo antes (${detail}).`,
    ],
  ],
  [
    /^ReferenceError: (?:this is not initialized|Must call super)/,
    () => [
      'The constructor must begin with "super(setup);".',
      'El constructor debe empezar con "super(setup);".',
    ],
  ],
  [
    /^ReferenceError: (.*) is not initialized/,
    ([name]) => [
      `"${name}" is used before the line that declares it.`,
      `"${name}" se usa antes de la línea que lo declara.`,
    ],
  ],
  [/^ReferenceError: (.*) is not defined/, ([name], { source }) => undefinedName(name, source)],
  [/^TypeError: (?:(.*) is )?not a function/, (_, context) => notAFunction(context)],
  [
    /^TypeError: cannot (?:read|set) property '(.*)' of (undefined|null)/,
    ([name, value]) =>
      /^-?\d+$/.test(name)
        ? [
            `What comes before [${name}] is ${value}. Is a row outside the board, or a name misspelt?`,
            `Lo que va antes de [${name}] es ${value}. ¿Hay una fila fuera del tablero, o un nombre mal escrito?`,
          ]
        : [
            `What comes before ".${name}" is ${value}. Is it misspelt, or not yet set?`,
            `Lo que va antes de ".${name}" es ${value}. ¿Está mal escrito, o aún no tiene valor?`,
          ],
  ],
  [
    /^TypeError: '(.*)' is read-only/,
    ([name]) => [
      `"${name}" cannot change. If it is a "const", make it a "let".`,
      `"${name}" no puede cambiar. Si es un "const", declárelo con "let".`,
    ],
  ],
  [
    /^TypeError: (?:value is not iterable|cannot read property 'Symbol.iterator')/,
    () => [
      "This needs an array, and got something else.",
      "Aquí hace falta un array, y llegó otra cosa.",
    ],
  ],
  [
    /^RangeError: Maximum call stack/,
    () => [
      "The calls go too deep. Does a function call itself without end?",
      "Hay demasiadas llamadas anidadas. ¿Una función se llama a sí misma sin fin?",
    ],
  ],
];

/**
 * @param {string} original The error's name and message.
 * @param {Context} context
 * @returns {Cause}
 */
export function causeOf(original, context) {
  for (const [pattern, word] of CAUSES) {
    const found = pattern.exec(original);
    if (found) return word(found.slice(1), context);
  }
  const error = original.replace(/\s+/g, " ").replace(/\.$/, "");
  return [`The game threw ${error}.`, `El juego lanzó ${error}.`];
}

/**
 * @param {string} token
 * @param {string} line
 * @returns {Cause}
 */
function missing(token, line) {
  const keyword = /^\s*(function|let|const)\s+[\p{L}\d_$]+\s*(?:\(|=\s*[\w"]+;)/u.exec(line)?.[1];
  if (token === ";" && keyword) {
    return [
      `Syntax error. If this line is directly inside the class, leave out "${keyword}".`,
      `Error de sintaxis. Si esta línea está directamente dentro de la clase, quite "${keyword}".`,
    ];
  }
  return [
    `Syntax error: a "${token}" is missing here or just before, or a bracket is not closed.`,
    `Error de sintaxis: falta un "${token}" aquí o justo antes, o hay un paréntesis o una llave sin cerrar.`,
  ];
}

/**
 * @param {string} token
 * @returns {Cause}
 */
function unexpected(token) {
  if (token === "") {
    return [
      "Syntax error: the file ends too soon. Is a bracket not closed?",
      "Error de sintaxis: el archivo termina antes de tiempo. ¿Falta cerrar una llave o un paréntesis?",
    ];
  }
  return [
    `Syntax error: "${token}" cannot come here. Is something missing before it?`,
    `Error de sintaxis: "${token}" no puede ir aquí. ¿Falta algo antes?`,
  ];
}

/**
 * @param {string} name
 * @param {string} source
 * @returns {Cause}
 */
function undefinedName(name, source) {
  if (OF_OTHER_HOSTS.includes(name)) {
    return [
      `A game has no "${name}", as it runs in no browser and not in Node.js.`,
      `Un juego no tiene "${name}", porque no se ejecuta en un navegador ni en Node.js.`,
    ];
  }
  if (name in ficha) {
    return [
      `"${name}" is not defined. Import it: import { ${name} } from "ficha";`,
      `"${name}" no está definido. Impórtelo: import { ${name} } from "ficha";`,
    ];
  }
  const members = [...membersOf(ficha.SimpleGame.prototype), "board", "dice", "score"];
  const isMember = members.includes(name) || source.includes(`this.${name}`);
  /** @type {Cause} */
  const cause = [`"${name}" is not defined.`, `"${name}" no está definido.`];
  if (isMember) return guessing(cause, `this.${name}`);
  return withGuess(cause, name, [...(source.match(NAME) ?? []), ...membersOf(globalThis)]);
}

/**
 * The engine does not say what was called, so this takes the call nearest to the column.
 *
 * @param {Context} context
 * @returns {Cause}
 */
function notAFunction({ source, line, column }) {
  const { SimpleGame, Game, Dice, Setup, Rng } = ficha;
  const classes = [SimpleGame, Game, Dice, Setup, Rng, Array, String, Map, Set];
  const known = [...classes.map((each) => each.prototype), Math, Object, console, ficha].flatMap(
    membersOf,
  );
  known.push(...Array.from(source.matchAll(/([\p{L}\d_$]+)\([^()]*\)\s*\{/gu), ([, name]) => name));

  const calls = [...line.matchAll(/([\p{L}_$][\p{L}\d_$]*)\s*\(/gu)]
    .filter(([, name]) => !["if", "for", "while", "switch", "return"].includes(name))
    .sort((one, other) => Math.abs(one.index - column) - Math.abs(other.index - column));
  const name = (calls.find(([, name]) => !known.includes(name)) ?? calls[0])?.[1];
  if (!name)
    return [
      "Something is called that is not a function.",
      "Se llama a algo que no es una función.",
    ];
  return withGuess(
    [`"${name}" is no method or function here.`, `"${name}" no es aquí un método ni una función.`],
    name,
    known,
  );
}

/** @param {object} owner */
function membersOf(owner) {
  return Object.getOwnPropertyNames(owner);
}

/**
 * @param {Cause} cause
 * @param {string} name
 * @param {Iterable<string>} known
 */
function withGuess(cause, name, known) {
  const meant = nearest(name, new Set(known));
  return meant ? guessing(cause, meant) : cause;
}

/**
 * @param {Cause} cause
 * @param {string} meant
 * @returns {Cause}
 */
function guessing([english, spanish], meant) {
  return [`${english} Did you mean "${meant}"?`, `${spanish} ¿Quiso decir "${meant}"?`];
}

use std::fs::{self, DirBuilder};
use std::io::Write;
use std::os::unix::fs::{DirBuilderExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::Terminal;

/// What would make a run depend on who runs it.
const UNSET: [&str; 13] = [
    "PULSE_SERVER",
    "PULSE_RUNTIME_PATH",
    "XDG_RUNTIME_DIR",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "LANGUAGE",
    "NO_COLOR",
    "COLORTERM",
    "COLORFGBG",
    "TMUX",
    "STY",
    "RUST_BACKTRACE",
];

/// The root of the checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Every file in `folder` and below it. A folder that is not there yet has none.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Cargo names it to integration tests and benchmarks. `FICHA` names another, such as a packaged one.
fn binary() -> PathBuf {
    env::var_os("FICHA")
        .or_else(|| env::var_os("CARGO_BIN_EXE_ficha"))
        .expect("run this through cargo")
        .into()
}

/// A user's files, in a `FICHA_HOME` of their own that is removed afterwards.
#[derive(Debug)]
pub struct Home {
    folder: TempDir,
}

/// A finished run.
#[derive(Clone, Debug)]
pub struct Ran {
    /// The exit status, or `None` after a signal.
    pub status: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Home {
    /// A new user who shares compiled code with the other tests, which saves a second for each game.
    pub fn new() -> Self {
        let home = Self::cold();
        let shared = binary().with_file_name("test-cache");
        DirBuilder::new().recursive(true).mode(0o700).create(&shared).unwrap();
        symlink(shared, home.path("cache")).unwrap();
        home
    }

    /// A new user with nothing compiled.
    pub fn cold() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    /// A path in it, such as `games/snake.wasm`.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    /// Writes a file in it, and the folders above.
    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// `ficha` with these arguments, in English on a 256-colour terminal, working in this folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(binary());
        command.args(arguments).current_dir(self.folder.path());
        command.env("FICHA_HOME", self.folder.path()).env("LANG", "en_US.UTF-8").env("TZ", "UTC");
        command.env("TERM", "xterm-256color");
        for name in UNSET {
            command.env_remove(name);
        }
        command
    }

    /// Runs `ficha` to its end, with `input` on a pipe.
    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    /// `program` with the environment and the folder of [`command`](Self::command), in which `$FICHA` is the binary.
    pub fn around(&self, program: &str, arguments: &[&str]) -> Command {
        let (ficha, mut command) = (self.command(&[]), Command::new(program));
        for (name, value) in ficha.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.args(arguments).env("FICHA", ficha.get_program()).env_remove("ENV");
        command.current_dir(self.folder.path());
        command
    }

    /// Starts `ficha` in an 80 x 24 terminal.
    pub fn terminal(&self, arguments: &[&str]) -> Terminal {
        Terminal::start(&self.command(arguments), 80, 24)
    }
}

impl Default for Home {
    fn default() -> Self {
        Self::new()
    }
}

impl Ran {
    /// Runs `command` to its end, with `input` on a pipe.
    pub fn of(mut command: Command, input: impl AsRef<[u8]>) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = thread::scope(|scope| {
            // The program may rightly end before it has read everything.
            scope.spawn(move || _ = stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Its standard output. It must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{}\n{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Its standard error. It must have ended with `status`.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{}\n{}", self.stdout, self.stderr);
        self.stderr
    }

    /// Each line of its standard output as JSON. It must have succeeded.
    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        self.success().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

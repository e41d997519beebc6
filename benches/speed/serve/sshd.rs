//! The peer: vitetris behind OpenSSH's sshd, on loopback, with keys and settings of its own.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Ran, wait_until};

/// It is killed when this is dropped.
pub struct Sshd {
    child: Child,
    pub port: u16,
}

/// The only user whom an sshd that is not root's can log in.
pub fn user() -> String {
    output_of("id -un")
}

fn output_of(script: &str) -> String {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    Ran::of(command, "").success().trim().into()
}

impl Sshd {
    /// It lets in the first `players` keys of [`Login::with_key`].
    pub fn start(home: &Home, players: u32) -> Self {
        let public =
            |number| Login::with_key(number).key.unwrap().public_key().to_openssh().unwrap() + "\n";
        let keys = home.write("authorized_keys", (0..players).map(public).collect::<String>());
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (folder, vitetris) = (home.path(""), output_of("command -v vitetris"));
        let settings = [
            format!("ListenAddress 127.0.0.1:{port}"),
            format!("HostKey {}", home.path("data/ssh_host_ed25519_key").display()),
            format!("AuthorizedKeysFile {}", keys.display()),
            format!("SetEnv HOME={} LANG=en_US.UTF-8", folder.display()),
            format!("ForceCommand exec {vitetris}"),
            "AuthenticationMethods publickey\nDisableForwarding yes\nStrictModes no\nUsePAM no\nPidFile none\nLogLevel QUIET".into(),
        ];
        let settings = home.write("sshd_config", settings.join("\n"));
        let child = Command::new(output_of("command -v sshd"))
            .args(["-D", "-e", "-f"])
            .arg(settings)
            .spawn()
            .unwrap();
        let sshd = Self { child, port };
        wait_until("sshd listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        sshd
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Sshd {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

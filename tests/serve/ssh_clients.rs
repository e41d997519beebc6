//! Whatever OpenSSH's own server lets in gets in here. These need other programs, as `.ci/run` installs them.

use ficha_test_support::{Home, Ran, Server, assert_has};

use crate::openssh::ssh;

/// The answers that choose Spanish, which a client that is remembered then finds.
const TO_SPANISH: &str = "b\n1\n2\n";

#[test]
#[ignore = "needs OpenSSH's client"]
fn each_algorithm_is_enough_by_itself() {
    let home = Home::new();
    let server = Server::start(&home);
    let options = [
        "KexAlgorithms=curve25519-sha256 sntrup761x25519-sha512@openssh.com ecdh-sha2-nistp256 \
         ecdh-sha2-nistp384 ecdh-sha2-nistp521 diffie-hellman-group-exchange-sha256 \
         diffie-hellman-group14-sha256 diffie-hellman-group16-sha512 diffie-hellman-group18-sha512",
        "HostKeyAlgorithms=ssh-ed25519 ecdsa-sha2-nistp256 rsa-sha2-256 rsa-sha2-512",
        "Ciphers=aes128-ctr aes192-ctr aes256-ctr aes128-gcm@openssh.com aes256-gcm@openssh.com",
        "MACs=hmac-sha1 hmac-sha1-etm@openssh.com hmac-sha2-256 hmac-sha2-512-etm@openssh.com",
        "Compression=yes",
    ];
    for (option, values) in options.map(|line| line.split_once('=').unwrap()) {
        for value in values.split_whitespace() {
            let _ = std::fs::remove_file(home.path("known_hosts"));
            // A MAC is used only with a cipher that has none of its own.
            let arguments = format!("-o {option}={value} -o Ciphers=aes128-ctr 127.0.0.1");
            let ran = Ran::of(ssh(&home, server.port, None, &arguments), "0\n");
            assert!(ran.stdout.contains("Settings"), "{value}: {}", ran.stderr);
        }
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_key_is_the_same_player_with_its_certificate_and_without() {
    let home = Home::new();
    let server = Server::start(&home);
    let keygen = |arguments: &[&str]| Ran::of(home.around("ssh-keygen", arguments), "").success();
    keygen(&["-N", "", "-t", "ed25519", "-f", "authority"]);
    for (name, kind, bits) in [
        ("a", "ecdsa", "384"),
        ("b", "ecdsa", "521"),
        ("c", "rsa", "1024"),
        ("d", "ed25519", "256"),
    ] {
        keygen(&["-N", "", "-t", kind, "-b", bits, "-f", name]);
        let run = |arguments, input| {
            Ran::of(ssh(&home, server.port, Some((name, kind)), arguments), input)
        };
        run("127.0.0.1", TO_SPANISH).success();
        keygen(&["-s", "authority", "-I", name, &format!("{name}.pub")]);
        let only_certificates = "-o PubkeyAcceptedAlgorithms=*-cert-v01@openssh.com 127.0.0.1";
        assert_has(&run(only_certificates, "").success(), "Ajustes");
    }
}

#[test]
#[ignore = "needs Paramiko"]
fn paramiko_gets_in_with_a_password_and_is_remembered_by_its_key() {
    let home = Home::new();
    let server = Server::start(&home);
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/serve/paramiko_client.py");
    let run = |way, input| {
        Ran::of(home.around("/usr/bin/python3", &[script, &server.port.to_string(), way]), input)
            .success()
    };
    for way in ["password", "password-if-asked"] {
        assert_has(&run(way, "0\n"), "Settings");
    }
    for kind in ["rsa", "ecdsa", "ed25519"] {
        Ran::of(home.around("ssh-keygen", &["-N", "", "-t", kind, "-f", kind]), "").success();
        run(kind, TO_SPANISH);
        assert_has(&run(kind, ""), "Ajustes");
    }
}

#[test]
#[ignore = "needs Dropbear's and PuTTY's clients"]
fn dropbear_and_putty_are_remembered_by_their_keys() {
    let home = Home::new();
    let server = Server::start(&home);
    let (port, host_key) = (server.port.to_string(), server.greeting.rsplit(' ').next().unwrap());
    let run = |command: &str, input| {
        let words: Vec<_> = command.split(' ').collect();
        let mut command = home.around(words[0], &words[1..]);
        command.env("HOME", home.path(""));
        Ran::of(command, input).success()
    };
    run("dropbearkey -t rsa -f dropbear", "");
    home.write("empty", "");
    run("puttygen -t ecdsa -o putty --new-passphrase empty", "");
    for client in [
        format!("dbclient -y -y -T -i dropbear -p {port} player@127.0.0.1"),
        format!("plink -batch -T -hostkey {host_key} -i putty -P {port} player@127.0.0.1"),
    ] {
        run(&client, TO_SPANISH);
        assert_has(&run(&client, ""), "Ajustes");
    }
}

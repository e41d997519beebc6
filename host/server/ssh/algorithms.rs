//! What the server offers in a handshake: all that OpenSSH's does by default, but for UMAC, which russh lacks.

use russh::keys::Algorithm;
use russh::{Preferred, cipher, compression, kex, mac};

pub(super) fn offered() -> Preferred {
    let usual = Preferred::DEFAULT;
    let more_kex = [
        kex::ECDH_SHA2_NISTP256,
        kex::ECDH_SHA2_NISTP384,
        kex::ECDH_SHA2_NISTP521,
        kex::DH_G16_SHA512,
        kex::DH_G18_SHA512,
    ];
    // RSA with no hash named signs with SHA-1.
    let keys = usual.key.iter().filter(|key| **key != Algorithm::Rsa { hash: None });
    Preferred {
        kex: [&usual.kex, &more_kex[..]].concat().into(),
        key: keys.cloned().collect(),
        cipher: [&usual.cipher, &[cipher::AES_128_GCM][..]].concat().into(),
        mac: [&usual.mac, &[mac::HMAC_SHA1_ETM, mac::HMAC_SHA1][..]].concat().into(),
        // Plain zlib would unpack a stranger's data before they are let in.
        compression: [compression::NONE, compression::ZLIB_LEGACY][..].into(),
        ..usual
    }
}

use crate::{lines, read, refusal, terms};
use flate2::{Compression, write::GzEncoder};
use gamecert_oeis::claims::{self, Wanted};
use std::io::{self, Read, Write};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_terms_and_lines() {
    for end in ["\n", "\r\n", "\r", "\u{2028}"] {
        let text = "# Erd\u{151}s\n1 3\n\n2\u{a0}4\n".replace('\n', end);
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            for bytes in [gzip(&bytes), bytes] {
                let claims = read(&bytes).unwrap_or_else(|fault| panic!("{bytes:?}: {fault}"));
                assert_eq!((terms(&claims).as_str(), lines(&claims)), ("3 4", vec![2, 4]));
            }
        }
    }
    assert_eq!(terms(&read(b"# Andr\xe9\r\n3,\xa04,\xa06, \x85\r\n\x1a").unwrap()), "3 4 6");
}

#[test]
fn gzip_is_read_to_its_end() {
    assert_eq!(terms(&read([gzip(b"3, 4,\n"), gzip(b"6, 9\n")].concat()).unwrap()), "3 4 6 9");
    let whole = gzip(b"A361457 ,3,4,6,\nA361458 ,1,\n");
    for length in 2..whole.len() {
        assert!(read(&whole[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn other_kinds_of_file_are_named() {
    for (bytes, cause) in [
        (&b"PK\x03\x04\x14\0"[..], "CSV"),
        (b"\x89GCT\r\n\x1a\n", "a certificate"),
        (b"version https://git-lfs.github.com/spec/v1\n", "LFS"),
        (b"3, 4,\0 6", "binary"),
        (b"\xff\xfe\0\x003\0\0\0", "save it as text in UTF-8"),
    ] {
        assert!(refusal(bytes).cause.contains(cause), "{cause}");
    }
}

#[test]
fn endless_input_is_refused() {
    for byte in *b"3\n" {
        let endless = io::repeat(byte);
        assert!(claims::read(endless, Wanted::default()).err().unwrap().cause.contains("limit"));
    }
}

/// It is five times what the reader may hold, so it passes only by being streamed.
#[test]
fn a_dump_of_80_megabytes() {
    let record = |number| format!("A{number:06} ,{}\n", "1,22,333,4444,".repeat(14));
    let block: String = (100_000..105_000).map(record).collect();
    assert!(80 * block.len() > 80_000_000);
    let block = gzip(block.as_bytes());
    let before = block.repeat(75);
    let own = gzip(b"A361457 ,3,4,6,\n");
    let after = block.repeat(5);
    let dump = before.chain(&own[..]).chain(&after[..]);
    let claims = claims::read(dump, Wanted::default()).unwrap();
    assert_eq!((terms(&claims).as_str(), lines(&claims)[0]), ("3 4 6", 375_001));
}

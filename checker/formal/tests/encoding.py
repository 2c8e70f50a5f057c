"""The types of docs/format.md §2."""

import struct

from blake3 import blake3


def u32(n):
    return struct.pack("<I", n)


def u64(n):
    return struct.pack("<Q", n)


def text(raw):
    return u64(len(raw)) + raw


def numbers(items):
    return u64(len(items)) + struct.pack(f"<{len(items)}I", *items)


def value(n, line=()):
    return u32(0) + numbers(line) + u32(n)


def win(line=()):
    return u32(1) + numbers(line)


def unsealed(game, parameters, start, claim, assumed, counts, body):
    """A certificate, but for its digest."""
    return b"".join(
        [
            b"\x89GCT\r\n\x1a\n" + u32(1) + text(game) + u32(1) + text(parameters),
            b"\0" if start is None else b"\1" + numbers(start),
            claim,
            u64(len(assumed)),
            *(cited + digest for cited, digest in assumed),
            u64(counts[0]) + u64(counts[1]) + body,
        ]
    )


def sealed(content):
    return content + blake3(content).digest()


def section(game, parameters, claims, counts=(0, 0), body=b""):
    """A section of docs/format-collections.md §1: its part of the header, and its body."""
    setup = text(game) + u32(1) + text(parameters) + b"\0"
    return setup + claims + u64(counts[0]) + u64(counts[1]) + u64(len(body)), body


def collection(*sections):
    headers, bodies = zip(*sections)
    return sealed(b"\x89GCT\r\n\x1a\n" + u32(2) + u64(len(sections)) + b"".join(headers + bodies))


def starts(*claims):
    """Each claim is the strings of a start, and then the bytes of what is said about it."""
    spelled = [u64(len(parts)) + b"".join(map(text, parts)) + said for parts, said in claims]
    return u64(len(claims)) + b"".join(spelled)

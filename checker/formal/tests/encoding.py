"""The types of docs/format.md §2."""

import struct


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

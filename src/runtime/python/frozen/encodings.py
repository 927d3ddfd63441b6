"""Stands in for the library's `encodings` package, with the codecs that text streams need."""

import _codecs


class CodecInfo(tuple[object, ...]):
    """What `codecs.lookup` returns."""

    name: str
    incrementalencoder: type
    incrementaldecoder: type


def make_codec(name: str, stem: str) -> CodecInfo:
    encode = getattr(_codecs, f"{stem}_encode")
    decode = getattr(_codecs, f"{stem}_decode")

    class Coder:
        def __init__(self, errors: str = "strict") -> None:
            self.errors = errors
            self.pending = b""

        def reset(self) -> None:
            self.pending = b""

    class Encoder(Coder):
        def encode(self, text: str, final: bool = False) -> bytes:
            return bytes(encode(text, self.errors)[0])

        def setstate(self, state: int) -> None:
            self.reset()

    class Decoder(Coder):
        def decode(self, data: bytes, final: bool = False) -> str:
            data = self.pending + data
            options = (self.errors, final) if name == "utf-8" else (self.errors,)
            text, used = decode(data, *options)
            self.pending = data[used:]
            return str(text)

        def getstate(self) -> tuple[bytes, int]:
            return self.pending, 0

        def setstate(self, state: tuple[bytes, int]) -> None:
            self.pending = state[0]

    info = CodecInfo((encode, decode, None, None))
    info.name, info.incrementalencoder, info.incrementaldecoder = name, Encoder, Decoder
    return info


def search_function(name: str) -> CodecInfo | None:
    match name.replace("-", "").replace("_", ""):
        case "utf8":
            return make_codec("utf-8", "utf_8")
        case "ascii" | "usascii" | "ansix3.41968":
            return make_codec("ascii", "ascii")
        case "latin1" | "iso88591":
            return make_codec("iso8859-1", "latin_1")
    return None


_codecs.register(search_function)  # type: ignore[arg-type]

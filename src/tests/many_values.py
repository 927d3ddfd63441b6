"""Keeps making values of a megabyte or so, and prints how each kind runs out of memory."""

MODULES = "bz2 lzma marshal random zlib"
names: dict[str, object] = {name: __import__(name) for name in MODULES.split()}
names["text"] = "x" * 1_500_000

for source in [
    *("bz2.BZ2Compressor()", "lzma.LZMACompressor(preset=0)", "zlib.compressobj()"),
    *("random.getrandbits(12_000_000)", "marshal.loads(marshal.dumps(text))"),
    *("type('Documented', (), {'__doc__': text + '.'})", "text[:500_000]", "text.encode()"),
]:
    code, values = compile(source, "", "eval"), []
    try:
        while True:
            values.append(eval(code, names))
    except MemoryError:
        values.clear()
        print(source)

# A limited decompressor keeps the input that it has not reached, and then what follows the stream.
# level: language
# needs: exceptions, bytes, import bz2, builtin EOFError
# exercises: _bz2_BZ2Decompressor_decompress_impl
# since: 3.9
import bz2
d = bz2.BZ2Decompressor()
print(d.decompress(bz2.compress(b"0123456789") + b"tail", 4), d.needs_input, d.eof)
print(d.decompress(b"", 0), d.needs_input)
print(d.decompress(b"more"), d.eof, d.unused_data)
try:
    d.decompress(b"")
except EOFError:
    print("EOFError")

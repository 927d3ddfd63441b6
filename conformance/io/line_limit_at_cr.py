# A final CR is not counted against a limit until the next chunk is read.
# level: detail
# needs: keyword-arguments, bytes, import io, builtin repr
# exercises: _textiowrapper_readline
# since: 3.9
import io

source = io.BytesIO(b"a\r\nb")
text = io.TextIOWrapper(source, "ascii", newline="\r\n")
text._CHUNK_SIZE = 2
print(repr(text.readline(2)), source.tell(), repr(text.readline()))

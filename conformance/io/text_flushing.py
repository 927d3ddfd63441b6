# Text is passed on at a flush, at a newline if line buffered, or at once.
# level: detail
# needs: keyword-arguments, call-unpacking, comprehensions, import io
# exercises: _io_TextIOWrapper_write_impl
# since: 3.9
import io

for options in [{}, {"line_buffering": True}, {"write_through": True}]:
    sink = io.BytesIO()
    text = io.TextIOWrapper(sink, "utf-8", newline="\r\n", **options)
    print([(text.write(piece), sink.getvalue()) for piece in ["é", "b\nc"]])

# A byte order mark is written only at the start of a file.
# level: detail
# needs: import io
# exercises: _textiowrapper_fix_encoder_state
# since: 3.9
import io

for encoding in ["utf-16", "utf-8-sig"]:
    sink = io.BytesIO()
    for piece in "ab":
        text = io.TextIOWrapper(sink, encoding)
        text.write(piece)
        text.write("-")
        text.detach()
    print(sink.getvalue())

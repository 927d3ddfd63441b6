# A pair reads from one stream and writes to another.
# level: detail
# needs: bytes, import io
# exercises: _io_BufferedRWPair___init___impl
# since: 3.9
import io

sink = io.BytesIO()
pair = io.BufferedRWPair(io.BytesIO(b"ab\nc"), sink)
print(pair.readline(), pair.write(b"x"), sink.getvalue(), pair.flush(), sink.getvalue(), pair.seekable())
pair.close()
print(pair.closed)

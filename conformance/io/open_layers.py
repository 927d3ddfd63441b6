# The mode and the buffering choose the class of stream.
# level: detail
# needs: with, import io, builtin getattr
# exercises: _io_open_impl
# since: 3.9
import io

for mode, buffering in [("rb", 0), ("rb", -1), ("ab", 9), ("r+b", -1), ("w", 1)]:
    with io.open("/dev/null", mode, buffering, None if "b" in mode else "ascii") as file:
        print(file, file.mode, getattr(file, "line_buffering", None))

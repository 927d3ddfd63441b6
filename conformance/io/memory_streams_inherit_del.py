# Streams in memory inherit `__del__`, which closes an instance of a subclass.
# level: detail
# needs: functions, classes, inheritance, import io, builtin vars
# exercises: bytesio_dealloc, stringio_dealloc
# since: 3.9
import io
for base in io.BytesIO, io.StringIO:
    print("__del__" in vars(base))
    class Stream(base):
        def close(self): print("closed")
    Stream()

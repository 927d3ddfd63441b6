# Dropping a stream calls its close, which flushes.
# level: detail
# needs: functions, classes, inheritance, import io
# exercises: iobase_finalize
# since: 3.9
import io

class Stream(io.IOBase):
    def flush(self):
        print("flush", self.closed, self._finalizing)


Stream()
print("dropped")

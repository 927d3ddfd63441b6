# Dropping a stream calls its close, which flushes.
# level: detail
# needs:
# exercises: iobase_finalize
# since:
import io

class Stream(io.IOBase):
    def flush(self):
        print("flush", self.closed, self._finalizing)


Stream()
print("dropped")

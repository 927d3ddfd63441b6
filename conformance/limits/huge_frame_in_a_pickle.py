# A pickle that announces a huge frame raises MemoryError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, bytes, import _pickle, import _thread, import io, builtin Exception, builtin range, builtin type
# exercises: load_frame
# since: 3.9
import _pickle
import io
from _limits import show

show(_pickle.load, io.BufferedReader(io.BytesIO(b"\x95" + (1 << 50).to_bytes(8, "little"))))

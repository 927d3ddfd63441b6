# The sign of NaN is parsed, flipped and cleared.
# level: detail
# needs: import struct, builtin abs, builtin float
# exercises: _Py_parse_inf_or_nan
# since: 3.9
import struct

for x in float("nan"), float("-nan"), -float("nan"), abs(float("-nan")):
    print(struct.pack(">d", x).hex())

# The sign of NaN is parsed, flipped and cleared.
# level: detail
# needs:
# exercises: _Py_parse_inf_or_nan
# since:
import struct

for x in float("nan"), float("-nan"), -float("nan"), abs(float("-nan")):
    print(struct.pack(">d", x).hex())
